package takehome

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/web/part"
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
	Kind     string   `json:"kind"`
	Rule     string   `json:"rule"`
	Top      []int    `json:"top"`
	Takes    []int    `json:"takes"`    // for each move, the place of the pieces that it takes
	Names    []string `json:"names"`    // each move in words
	Values   string   `json:"values"`   // twice the moves left, and one more for a win
	Openings []int    `json:"openings"` // Expert's choices in the top position
	Sight    int      `json:"sight"`    // the pieces from which on Learner is perfect
	Hints    string   `json:"-"`        // the place in Takes of the move that a review names. It has a pack of its own
}

// firstCharacter stands for 0.
const firstCharacter = '?'

// shapeFor returns the table in which a game is played.
func shapeFor(g play.Game) tableShape {
	if g.Start.Kind() == game.TacTix {
		return tableShape{game.TacTix.Start(), g.Rule}
	}
	return tableShape{g.Start, g.Rule}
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

// positions returns those with no count above the top's, each at its place.
func (s tableShape) positions() (below []game.Position) {
	most := counts(s.top)
	for p := range s.top.All() {
		fits := true
		for i, n := range p.Heaps() {
			fits = fits && n <= most[i]
		}
		if fits {
			below = append(below, p)
		}
	}
	return below
}

// placeAmong returns where a move stands among those of the top position, or -1.
func placeAmong(moves []game.Move, m game.Move) int {
	taken := m.Taken().Bits()
	return slices.IndexFunc(moves, func(other game.Move) bool { return other.Taken().Bits() == taken })
}

func newTable(l *data.Language, v *tablebase.View, shape tableShape) (table, error) {
	moves := shape.top.Moves()
	t := table{
		Kind:  shape.top.Kind().String(),
		Top:   counts(shape.top),
		Rule:  shape.rule.String(),
		Sight: play.LearnerSight,
	}
	for _, m := range moves {
		t.Takes, t.Names = append(
			t.Takes,
			shape.placeOf(m.Taken()),
		), append(
			t.Names,
			string(l.T("download.words", part.Taken(l, m)).HTML()),
		)
	}
	openings, err := play.Expert.Choices(v, shape.top, shape.rule)
	if err != nil {
		return table{}, err
	}
	for _, m := range openings {
		t.Openings = append(t.Openings, placeAmong(moves, m))
	}
	slices.Sort(t.Openings)
	var values, hints []rune
	for _, p := range shape.positions() {
		value, err := v.Lookup(p, shape.rule)
		if err != nil {
			return table{}, err
		}
		code := 2 * value.MovesLeft
		if value.Win {
			code++
		}
		hint, err := hintOf(v, p, shape.rule)
		if err != nil {
			return table{}, err
		}
		values = append(values, firstCharacter+rune(code))
		hints = append(hints, firstCharacter+rune(max(0, placeAmong(moves, hint))))
	}
	t.Values, t.Hints = string(values), string(hints)
	return t, nil
}

func hintOf(v *tablebase.View, p game.Position, rule game.Rule) (game.Move, error) {
	if p.Empty() {
		return game.Move{}, nil
	}
	h, err := play.Game{Start: p, Rule: rule}.Hint(v)
	return h.Move, err
}
