package study

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// An Atlas surveys the 4×4 board under one rule.
type Atlas struct {
	Rule    game.Rule
	Classes [][]game.Position // by number of pieces: the losses, one for each symmetry class
	Losses  []int             // by number of pieces: how many positions lose
	Lengths []int             // by moves left: how many positions there are
	Longest []Entry           // one for each symmetry class, the longest first
}

// An Entry is a position with its value.
type Entry struct {
	Position game.Position
	tablebase.Value
}

// Shapes returns the losses with that many pieces, or only those that are one group.
func (a Atlas) Shapes(pieces int, oneGroup bool) (shapes []game.Position) {
	for _, p := range a.Classes[pieces] {
		if !oneGroup || len(p.Groups()) == 1 {
			shapes = append(shapes, p)
		}
	}
	return shapes
}

// Totals returns how many positions lose, and how many symmetry classes they form.
func (a Atlas) Totals() (positions, classes int) {
	for n := range a.Classes {
		positions += a.Losses[n]
		classes += len(a.Classes[n])
	}
	return positions, classes
}

// Survey draws up the atlas.
func Survey(v *tablebase.View, rule game.Rule) (Atlas, error) {
	const longLengths = 3 // how many different lengths count as the longest
	full := game.TacTix.Start()
	counts := full.Pieces() + 1
	a := Atlas{Rule: rule, Classes: make([][]game.Position, counts), Losses: make([]int, counts), Lengths: make([]int, counts)}
	var classes []Entry
	for p := range full.All() {
		value, err := v.Lookup(p, rule)
		if err != nil {
			return Atlas{}, err
		}
		a.Lengths[value.MovesLeft]++
		if !value.Win {
			a.Losses[p.Pieces()]++
		}
		if p.Canonical() == p {
			classes = append(classes, Entry{p, value})
		}
	}
	slices.SortStableFunc(classes, func(a, b Entry) int { return b.MovesLeft - a.MovesLeft })
	a.Lengths = a.Lengths[:classes[0].MovesLeft+1]
	for _, e := range classes {
		if e.MovesLeft >= len(a.Lengths)-longLengths {
			a.Longest = append(a.Longest, e)
		}
		if !e.Win {
			n := e.Position.Pieces()
			a.Classes[n] = append(a.Classes[n], e.Position)
		}
	}
	return a, nil
}
