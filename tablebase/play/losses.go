package play

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// LossesNear returns the lost positions that a coach needs in order to judge each move from p, and to show why.
// Those are all that one move can leave; what a winning reply to each other move leaves; what the answers to a
// few tries from a loss leave; and the losing squares that a queen can still come to.
func LossesNear(v *tablebase.View, p game.Position, rule game.Rule) ([]game.Position, error) {
	n := nearLosses{view: v, rule: rule}
	if n.lost(p) {
		n.answerTries(p)
	} else {
		for _, m := range p.Moves() {
			if left := p.Play(m); n.lost(left) {
				n.answerTries(left)
			} else {
				n.answer(left)
			}
		}
	}
	if heaps := p.Heaps(); p.Kind() == game.Queen && len(heaps) == 2 {
		for square := range p.All() {
			if at := square.Heaps(); at[0] <= heaps[0] && at[1] <= heaps[1] {
				n.lost(square)
			}
		}
	}
	return n.found, n.err
}

// nearLosses gathers each lost position that it looks up. It keeps the first error.
type nearLosses struct {
	view  *tablebase.View
	rule  game.Rule
	found []game.Position
	moves []game.Move // room that each answer uses again
	err   error
}

func (n *nearLosses) lost(p game.Position) bool {
	if n.err != nil {
		return false
	}
	var value tablebase.Value
	if value, n.err = n.view.Lookup(p, n.rule); n.err != nil || value.Win {
		return false
	}
	if !slices.Contains(n.found, p) {
		n.found = append(n.found, p)
	}
	return true
}

// answer looks for one winning move.
func (n *nearLosses) answer(p game.Position) {
	n.moves = p.AppendMoves(n.moves[:0])
	for _, m := range n.moves {
		if n.lost(p.Play(m)) {
			return
		}
	}
}

// answerTries answers the moves that take the most, which are those that the coach shows.
func (n *nearLosses) answerTries(p game.Position) {
	const tries = 3 // one may take the last piece
	moves := p.Moves()
	slices.SortStableFunc(moves, func(a, b game.Move) int { return b.Taken().Pieces() - a.Taken().Pieces() })
	for _, m := range moves[:min(tries, len(moves))] {
		n.answer(p.Play(m))
	}
}
