package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// MaxSmall is the most pieces in a small group.
const MaxSmall = 4

// A Small is a shape of up to four pieces, with the Nim heaps that it stands
// for under both rules.
type Small struct {
	Name  string
	Shape game.Position
	Heaps []int
}

// Smalls lists all nine.
var Smalls = []Small{
	{"lone", board("1"), []int{1}},
	{"domino", board("11"), []int{2}},
	{"three", board("111"), []int{3}},
	{"four", board("1111"), []int{4}},
	{"elbow", board("11/10"), []int{3}},
	{"ell", board("111/100"), []int{4}},
	{"tee", board("111/010"), []int{2}},
	{"square", board("11/11"), []int{2, 2}},
	{"zigzag", board("110/011"), []int{1}},
}

// heapsByBits finds a small group, trimmed, in any of its turns and flips.
var heapsByBits = func() map[uint64][]int {
	heaps := map[uint64][]int{}
	for _, small := range Smalls {
		for s := range game.Symmetry(8) {
			heaps[small.Shape.Transform(s).Bits()] = small.Heaps
		}
	}
	return heaps
}()

func board(text string) game.Position {
	p, err := notation.Parse(game.TacTix, text)
	if err != nil {
		panic(err)
	}
	return p
}

// A Group is a group where it stands, with the heaps that it stands for, if we know them.
type Group struct {
	Position game.Position
	Heaps    []int
}

// Groups returns the groups of a board. The small ones have their heaps.
func Groups(p game.Position) []Group {
	found := p.Groups()
	groups := make([]Group, len(found))
	for i, g := range found {
		groups[i].Position = g
		if g.Pieces() <= MaxSmall {
			groups[i].Heaps = heapsByBits[g.Trim().Bits()]
		}
	}
	return groups
}

// HeapsOf returns the heaps of all the groups, if each has some.
func HeapsOf(groups []Group) (heaps []int, ok bool) {
	for _, g := range groups {
		if g.Heaps == nil {
			return nil, false
		}
		heaps = append(heaps, g.Heaps...)
	}
	return heaps, true
}

// zigzags counts the one small shape that the plain rule cannot cut to both an odd and an even number of lone pieces.
func (r Reason) zigzags() (n int) {
	for _, g := range r.Groups {
		if g.Position.Pieces() == MaxSmall && g.Heaps[0] == 1 {
			n++
		}
	}
	return n
}

// Shape returns one board for all whose pieces differ only by a shift, a turn or a flip.
func Shape(p game.Position) game.Position { return p.Trim().Canonical() }

// A Likeness is the same for two boards exactly if they are alike: their groups
// have the same shapes. No move touches two groups, so alike boards are the same game.
type Likeness struct {
	lone, dominoes uint8                                   // these have one shape each, so counting them is enough
	shapes         [game.MaxSide * game.MaxSide / 4]uint64 // of the other groups, sorted; no board has room for more
}

// LikenessOf returns the likeness of a board.
func LikenessOf(p game.Position) Likeness {
	var l Likeness
	n := 0
	for _, g := range p.Groups() {
		switch g.Pieces() {
		case 1:
			l.lone++
		case 2:
			l.dominoes++
		default:
			l.shapes[n] = Shape(g).Bits()
			n++
		}
	}
	slices.Sort(l.shapes[:n])
	return l
}

// UnlikeMoves returns the first of each set of moves that leave alike boards.
// Heaps have no likeness, so of them it returns every move.
func UnlikeMoves(p game.Position) []game.Move {
	if p.Kind() != game.TacTix {
		return p.Moves()
	}
	all := p.Moves()
	moves, seen := all[:0], []Likeness{}
	for _, m := range all {
		after := LikenessOf(p.Play(m))
		if !slices.Contains(seen, after) {
			seen = append(seen, after)
			moves = append(moves, m)
		}
	}
	return moves
}

// HeapOf returns the one heap that a board stands for when the last piece wins,
// if the file knows that of each large group.
func HeapOf(v *tablebase.View, p game.Position) (heap int, known bool, err error) {
	if heap, known, err := v.HeapSize(p); known || err != nil {
		return heap, known, err
	}
	sized, err := Reason{Rule: game.Normal, Groups: Groups(p)}.Sized(v)
	heaps, known := HeapsOf(sized.Groups)
	return NimSum(heaps), known, err
}
