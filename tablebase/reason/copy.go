package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Symmetric reports whether a half turn leaves a board as it is.
func Symmetric(p game.Position) bool { return p.Transform(game.HalfTurn) == p }

// Copyable reports whether the second player can answer every move by its twin,
// half a turn about the middle of the pieces: no run may overlap its own twin.
func Copyable(p game.Position) bool {
	p = p.Trim()
	rows, cols := p.Size()
	hasMiddleLine := rows%2 == 1 || cols%2 == 1
	return Symmetric(p) && (!hasMiddleLine || !p.Has(game.Square{Row: rows / 2, Col: cols / 2}))
}

// judgeCopying finds a way in which every move on a board has a twin, and reports whether there is one.
func (r *Reason) judgeCopying() bool {
	if Copyable(r.Position) {
		r.Kind = Mirror
		return true
	}
	shapes := make([]game.Position, len(r.Groups))
	for i, g := range r.Groups {
		shapes[i] = Shape(g.Position)
	}
	twins, single := pairOff(shapes, game.Position{})
	kind := Twins
	for _, i := range single {
		if !Copyable(shapes[i]) {
			return false
		}
		kind, twins = OwnTwins, append(twins, [2]int{i, i})
	}
	r.Kind, r.Twins = kind, twins
	return true
}

// pairOff returns the places of equal values in pairs, and of those that are left over. It passes over those equal to none.
func pairOff[T comparable](values []T, none T) (pairs [][2]int, single []int) {
	for i, value := range values {
		if at := slices.IndexFunc(single, func(j int) bool { return values[j] == value }); at >= 0 {
			pairs, single = append(pairs, [2]int{single[at], i}), slices.Delete(single, at, at+1)
		} else if value != none {
			single = append(single, i)
		}
	}
	return pairs, single
}

// copyOf returns the twin of a move, where the reason is one of copying.
func (r Reason) copyOf(m game.Move) game.Move {
	p, taken := r.Position, m.Taken()
	isTwin := func(answer game.Position) bool { return answer == turnedWithin(p, taken) }
	for _, pair := range r.Twins {
		for _, ends := range [][2]int{pair, {pair[1], pair[0]}} {
			if test := r.twinTest(taken, ends[0], ends[1]); test != nil {
				isTwin = test
			}
		}
	}
	answers := p.Play(m).Moves()
	return answers[slices.IndexFunc(answers, func(answer game.Move) bool { return isTwin(answer.Taken()) })]
}

// twinTest returns what knows the twin of some pieces, if they are taken from the first of two groups or heaps.
func (r Reason) twinTest(taken game.Position, own, other int) func(game.Position) bool {
	if counts := taken.Heaps(); len(counts) > 0 {
		if counts[own] == 0 {
			return nil
		}
		return func(answer game.Position) bool { return answer.Heaps()[other] == counts[own] }
	}
	group, twin := r.Groups[own].Position, r.Groups[other].Position
	if group.Bits()&taken.Bits() == 0 {
		return nil
	}
	if own == other {
		return func(answer game.Position) bool { return answer == turnedWithin(group, taken) }
	}
	rest := LikenessOf(without(group, taken))
	return func(answer game.Position) bool {
		return answer.Bits()&twin.Bits() != 0 && LikenessOf(without(twin, answer)) == rest
	}
}

func without(p, pieces game.Position) game.Position { return p.WithBits(p.Bits() &^ pieces.Bits()) }

// turnedWithin returns the twins of some pieces, half a turn about the middle of those that they are among.
func turnedWithin(among, pieces game.Position) game.Position {
	squares := among.Squares()
	first, last := squares[0], squares[len(squares)-1] // the half turn swaps them
	twins := pieces.Squares()
	for i, s := range twins {
		twins[i] = game.Square{Row: first.Row + last.Row - s.Row, Col: first.Col + last.Col - s.Col}
	}
	rows, cols := among.Size()
	turned, _ := game.NewBoard(rows, cols, twins...) // they are among the others too
	return turned
}

// A plainRule remembers, of boards that a half turn leaves as they are, whether this wins for the second player
// against every defence when the last piece loses: copy, until you can leave an odd number of lone pieces.
type plainRule map[game.Position]bool

func (known plainRule) wins(p game.Position) bool {
	if wins, ok := known[p]; ok {
		return wins
	}
	beats := func(m game.Move) bool {
		tried := p.Play(m)
		return !canStop(tried) && !known.wins(without(tried, m.Taken().Transform(game.HalfTurn)))
	}
	known[p] = !p.Empty() && !slices.ContainsFunc(p.Moves(), beats)
	return known[p]
}

// canStop reports whether a move leaves an odd number of lone pieces.
func canStop(p game.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(m game.Move) bool {
		left := p.Play(m)
		return left.Pieces()%2 == 1 && allLone(left)
	})
}

func allLone(p game.Position) bool {
	const right, down = 1, 8 // as game.Position numbers its squares
	return p.Bits()&(p.Bits()>>right|p.Bits()>>down) == 0
}
