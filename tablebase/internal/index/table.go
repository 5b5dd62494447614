// Package index says where a position's value is kept: in which table, in
// which block of it, and where in the block.
//
// Ring, core and block are explained in tablebase/generate/README.md, under
// "Ring and core".
package index

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// MinSide is the side of the smallest board table.
const MinSide = 4

// A Table holds one kind of value for every position of one game, shape and rule.
type Table struct {
	Kind       game.Kind
	Rule       game.Rule
	Rows, Cols uint8 // heaps have a column each, and no rows
	Values     Values
}

// Values is what a table keeps for each position.
type Values uint8

// The kinds of value.
const (
	MovesLeft Values = iota // a byte, whose parity is the result
	Results                 // a bit, set for a win
	HeapSizes               // a byte: the Nim heap that the position stands for when the last piece wins
)

// HeapSizeTable has the heap size of every position that fits 5×5.
var HeapSizeTable = Table{Rule: game.Normal, Rows: 5, Cols: 5, Values: HeapSizes}

// boardShapes lists the tables of a rule that say who wins on a board, the smallest first.
var boardShapes = [...]Table{
	{Rows: 4, Cols: 4}, {Rows: 5, Cols: 5}, {Rows: 4, Cols: 6}, {Rows: 6, Cols: 6, Values: Results},
}

// All lists every table that there is, in the order in which they are made.
var All = func() (all []Table) {
	add := func(t Table) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			t.Rule = rule
			all = append(all, t)
		}
	}
	add(Table{Kind: game.Nim, Cols: game.MaxHeaps})
	for heaps := game.Queen.MinHeaps(); heaps <= game.MaxHeaps; heaps++ {
		add(Table{Kind: game.Queen, Cols: uint8(heaps)})
	}
	for _, t := range boardShapes {
		add(t)
	}
	all = append(all, HeapSizeTable)
	slices.SortStableFunc(all, func(a, b Table) int { return a.Side() - b.Side() })
	return all
}()

// Side returns the least size to generate that makes the table: 4×6 comes with 5×5.
func (t Table) Side() int {
	if t.Kind != game.TacTix {
		return MinSide
	}
	return int(t.Rows+t.Cols) / 2
}

// Tables returns what generating that size makes. 6×6 is made for one rule at a time.
func Tables(side int, rule game.Rule) []Table {
	return slices.DeleteFunc(slices.Clone(All), func(t Table) bool {
		return t.Side() > side || t.Side() == game.MaxSide && t.Rule != rule
	})
}

// A Place is where a position stands in a table, and so where all that follows from it does.
type Place struct {
	Table
	onItsSide bool // its rows are the table's columns
	shift     int  // brings it to the table's top left corner
}

// Find returns the place of p in the smallest table that a file has.
// If there is none, it is that in the smallest that could be.
func Find(p game.Position, rule game.Rule, has func(Table) bool) (place Place, found bool) {
	switch p.Kind() {
	case game.Nim:
		place.Table = Table{Kind: game.Nim, Rule: rule, Cols: game.MaxHeaps} // an empty heap changes nothing in Nim
		return place, has(place.Table)
	case game.Queen:
		place.Table = Table{Kind: game.Queen, Rule: rule, Cols: uint8(len(p.Heaps()))}
		return place, has(place.Table)
	case game.TacTix:
	}
	for _, t := range boardShapes {
		t.Rule = rule
		candidate, fits := t.Fit(p)
		if fits && has(t) {
			return candidate, true
		}
		if fits && place.Rows == 0 {
			place = candidate
		}
	}
	return place, false
}

// Fit returns the place of a board's pieces in a table of boards, if they fit.
func (t Table) Fit(p game.Position) (place Place, fits bool) {
	rows, cols := p.Trim().Size()
	place = Place{Table: t, onItsSide: rows > int(t.Rows)}
	if place.onItsSide {
		p, rows, cols = p.Transform(game.Diagonal), cols, rows
	}
	place.shift = bits.Len64(p.Bits()) - bits.Len64(p.Trim().Bits())
	return place, rows <= int(t.Rows) && cols <= int(t.Cols)
}

// Locate returns the block, and the place in it, of the position or one that follows from it.
func (place Place) Locate(p game.Position) (ring uint64, core int) {
	if place.onItsSide {
		p = p.Transform(game.Diagonal)
	}
	return place.Layout().Locate(p.Bits() >> place.shift)
}

// String returns the table's name in the file, such as "tactix/4x4/misere".
func (t Table) String() string {
	switch {
	case t.Kind != game.TacTix:
		return fmt.Sprintf("%v/%d/%v", t.Kind, t.Cols, t.Rule)
	case t.Values == HeapSizes:
		return fmt.Sprintf("%v/%dx%d/heaps", t.Kind, t.Rows, t.Cols)
	}
	return fmt.Sprintf("%v/%dx%d/%v", t.Kind, t.Rows, t.Cols, t.Rule)
}

// Slot returns a number, from 1, that no other table has: a quicker key than the table itself.
func (t Table) Slot() uint8 { return slots[t.Kind][t.Rule][t.Rows][t.Cols][t.Values] }

var slots = func() (slots [game.Queen + 1][2][game.MaxSide + 1][game.MaxSide + 1][HeapSizes + 1]uint8) {
	for i, t := range All {
		slots[t.Kind][t.Rule][t.Rows][t.Cols][t.Values] = uint8(i + 1)
	}
	return slots
}()

// Value reads who wins one position from its block. Moves left is -1 if the
// table does not keep it.
func (t Table) Value(block []byte, core int) (win bool, movesLeft int) {
	switch t.Values {
	case Results:
		return block[core/8]>>(core%8)&1 == 1, -1
	case HeapSizes:
		return block[core] != 0, -1
	case MovesLeft:
	}
	// If an odd number of moves is left, the player to move takes the last piece.
	n := int(block[core])
	return (n%2 == 1) == (t.Rule == game.Normal), n
}

// BlockSize returns the length of a block in bytes.
func (t Table) BlockSize() int {
	if t.Values == Results {
		return t.Layout().Cores() / 8
	}
	return t.Layout().Cores()
}
