package study

import (
	"math/bits"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// A Property is something to measure about a board.
type Property struct {
	Name    string
	Counted bool // it is a number; any other is 1 where it holds, and else 0
	measure func(p game.Position, groups []game.Position) int
}

// Properties lists all that a condition can be about.
var Properties = [...]Property{
	{"isolated", false, func(p game.Position, groups []game.Position) int { return bit(len(groups) == p.Pieces()) }},
	{"pieces", true, func(p game.Position, _ []game.Position) int { return p.Pieces() }},
	{"groups", true, func(_ game.Position, groups []game.Position) int { return len(groups) }},
	{"largest-group", true, largestGroup},
	{"groups-straight", false, groupsStraight},
	{"groups-paired", false, groupsPaired},
	{"symmetric:half-turn", false, symmetric(game.HalfTurn)},
	{"symmetric:left-right", false, symmetric(game.LeftRight)},
	{"symmetric:top-bottom", false, symmetric(game.TopBottom)},
	{"symmetric:diagonal", false, symmetric(game.Diagonal)},
	{"row-nim-sum", true, rowNimSum},
	{"groups-small", false, groupsSmall},
	{"heap-nim-sum", true, ofHeaps(reason.NimSum)},
	{"largest-heap", true, ofHeaps(largestHeap)},
}

// undefined is the measure of a board that lacks the property. No condition holds there, negated or not.
const undefined = 31

func bit(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func largestGroup(_ game.Position, groups []game.Position) (most int) {
	for _, g := range groups {
		most = max(most, g.Pieces())
	}
	return most
}

func groupsSmall(p game.Position, groups []game.Position) int {
	return bit(largestGroup(p, groups) <= reason.MaxSmall)
}

// ofHeaps measures the heaps that the groups stand for, which only small groups do.
func ofHeaps(measure func(heaps []int) int) func(game.Position, []game.Position) int {
	return func(p game.Position, groups []game.Position) int {
		if groupsSmall(p, groups) == 0 {
			return undefined
		}
		heaps, _ := reason.HeapsOf(reason.Groups(p)) // small groups all have some
		return measure(heaps)
	}
}

func largestHeap(heaps []int) int { return slices.Max(append(heaps, 0)) }

func groupsStraight(_ game.Position, groups []game.Position) int {
	for _, g := range groups {
		if rows, cols := g.Trim().Size(); rows > 1 && cols > 1 {
			return 0
		}
	}
	return 1
}

func groupsPaired(_ game.Position, groups []game.Position) int {
	sizes := 0
	for _, g := range groups {
		sizes ^= 1 << g.Pieces()
	}
	if sizes != 0 {
		return 0 // not even their sizes pair off, which is far quicker to see
	}
	var single []game.Position
	for _, g := range groups {
		shape := reason.Shape(g)
		if i := slices.Index(single, shape); i >= 0 {
			single = slices.Delete(single, i, i+1)
		} else {
			single = append(single, shape)
		}
	}
	return bit(len(single) == 0)
}

func symmetric(s game.Symmetry) func(game.Position, []game.Position) int {
	return func(p game.Position, _ []game.Position) int { return bit(p.Transform(s) == p) }
}

func rowNimSum(p game.Position, _ []game.Position) (sum int) {
	for rows := p.Bits(); rows != 0; rows >>= 8 {
		sum ^= bits.OnesCount8(uint8(rows))
	}
	return sum
}
