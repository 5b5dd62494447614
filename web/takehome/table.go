package takehome

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
)

// A tableShape names a table: all the positions below a top one, under a rule.
// A position has a count for each cell, which is a square of the 4×4 board or a heap.
type tableShape struct {
	top  game.Position
	rule game.Rule
}

// A table is all that the script knows of a game; script/engine/table.js reads it.
// Its strings have a character for each position, at the position's place.
type table struct {
	Kind     string `json:"kind"`
	Rule     string `json:"rule"`
	Top      []int  `json:"top"`
	Takes    []int  `json:"takes"`    // for each move, the place of the pieces that it takes
	Values   string `json:"values"`   // twice the moves left, and one more for a win
	Openings []int  `json:"openings"` // Expert's choices in the top position
	Sight    int    `json:"sight"`    // the pieces from which on Learner is perfect
}

// firstCharacter stands for 0.
const firstCharacter = '?'

// shapeFor returns the table that holds a position: that of 4×4, or of as many full heaps.
func shapeFor(p game.Position, rule game.Rule) tableShape {
	if p.Kind() == game.TacTix {
		return tableShape{game.TacTix.Start(), rule}
	}
	return tableShape{p.WithBits(^uint64(0)), rule}
}

// tableShapes returns those of all the tables.
func tableShapes() (shapes []tableShape) {
	for _, rule := range []game.Rule{game.Misere, game.Normal} {
		shapes = append(shapes, shapeFor(game.TacTix.Start(), rule))
		for _, kind := range []game.Kind{game.Nim, game.Queen} {
			for n := kind.MinHeaps(); n <= game.MaxHeaps; n++ {
				empty, _ := game.NewHeaps(kind, make([]int, n)...) // a number that there is
				shapes = append(shapes, shapeFor(empty, rule))
			}
		}
	}
	return shapes
}

func (s tableShape) name() string {
	return s.top.Kind().String() + " " + s.top.String() + " " + s.rule.String()
}

func counts(p game.Position) []int {
	if p.Kind() != game.TacTix {
		return p.Heaps()
	}
	const side = 4
	cells := make([]int, side*side)
	for _, s := range p.Squares() {
		cells[s.Row*side+s.Col] = 1
	}
	return cells
}

// placeOf returns the number whose digits are a position's counts, the first cell lowest.
func (s tableShape) placeOf(p game.Position) (place int) {
	most := counts(s.top)
	for cell, count := range slices.Backward(counts(p)) {
		place = place*(most[cell]+1) + count
	}
	return place
}

// placeAmong returns where a move stands among those of the top position, or -1.
func placeAmong(moves []game.Move, m game.Move) int {
	taken := m.Taken().Bits()
	return slices.IndexFunc(moves, func(other game.Move) bool { return other.Taken().Bits() == taken })
}

func newTable(v *tablebase.View, shape tableShape) (table, error) {
	moves := shape.top.Moves()
	t := table{
		Kind:  shape.top.Kind().String(),
		Top:   counts(shape.top),
		Rule:  shape.rule.String(),
		Sight: play.LearnerSight,
	}
	for _, m := range moves {
		t.Takes = append(t.Takes, shape.placeOf(m.Taken()))
	}
	openings, err := play.Expert.Choices(v, shape.top, shape.rule)
	if err != nil {
		return table{}, err
	}
	for _, m := range openings {
		t.Openings = append(t.Openings, placeAmong(moves, m))
	}
	slices.Sort(t.Openings)
	var values []rune
	for p := range shape.top.All() { // in the order of their places
		value, err := v.Lookup(p, shape.rule)
		if err != nil {
			return table{}, err
		}
		code := 2 * value.MovesLeft
		if value.Win {
			code++
		}
		values = append(values, firstCharacter+rune(code))
	}
	t.Values = string(values)
	return t, nil
}
