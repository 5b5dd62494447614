// Package index says where a position's value is kept: in which table, in
// which block of it, and where in the block.
//
// Ring, core and block are explained in tablebase/generate/README.md, under
// "Ring and core".
package index

import (
	"fmt"
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
)

// MinSide is the side of the smallest board table.
const MinSide = 4

// A Table holds the value of every position of one game, size and rule.
type Table struct {
	Kind game.Kind
	Rule game.Rule
	Size uint8 // the board's side, or the number of heaps
}

// Tables returns the heap tables and those for boards up to side×side.
func Tables(side int) []Table {
	var tables []Table
	add := func(kind game.Kind, size int) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			if t := (Table{kind, rule, uint8(size)}); t.Solvable() {
				tables = append(tables, t)
			}
		}
	}
	add(game.Nim, game.MaxHeaps)
	for heaps := game.Queen.MinHeaps(); heaps <= game.MaxHeaps; heaps++ {
		add(game.Queen, heaps)
	}
	for s := MinSide; s <= side; s++ {
		add(game.TacTix, s)
	}
	return tables
}

// For returns the smallest table that holds p, and so all that follows from p,
// with the shift that brings their bits to the table's top left corner.
func For(p game.Position, rule game.Rule) (t Table, shift int) {
	t = Table{Kind: p.Kind(), Rule: rule}
	switch p.Kind() {
	case game.Nim:
		t.Size = game.MaxHeaps // an empty heap changes nothing in Nim
	case game.Queen:
		t.Size = uint8(len(p.Heaps()))
	default:
		trimmed := p.Trim()
		rows, cols := trimmed.Size()
		t.Size = uint8(max(rows, cols, MinSide))
		shift = bits.Len64(p.Bits()) - bits.Len64(trimmed.Bits())
	}
	return t, shift
}

// String returns the table's name in the file, such as "tactix/4x4/misere".
func (t Table) String() string {
	if t.Kind == game.TacTix {
		return fmt.Sprintf("%v/%dx%[2]d/%v", t.Kind, t.Size, t.Rule)
	}
	return fmt.Sprintf("%v/%d/%v", t.Kind, t.Size, t.Rule)
}

// Slot returns a number, from 1, that no other table has: a quicker key than the table itself.
func (t Table) Slot() uint8 { return uint8(t.Kind)<<4 | uint8(t.Rule)<<3 | t.Size }

// ResultsOnly reports whether the table keeps one bit a position, set for a
// win, instead of a byte with the moves left.
func (t Table) ResultsOnly() bool { return t.Kind == game.TacTix && t.Size == game.MaxSide }

// Solvable reports whether the generator can make the table.
func (t Table) Solvable() bool { return !t.ResultsOnly() || t.Rule == game.Misere }

// Value reads one position's value from its block. Moves left is -1 if the
// table does not keep it.
func (t Table) Value(block []byte, core int) (win bool, movesLeft int) {
	if t.ResultsOnly() {
		return block[core/8]>>(core%8)&1 == 1, -1
	}
	// If an odd number of moves is left, the player to move takes the last piece.
	n := int(block[core])
	return (n%2 == 1) == (t.Rule == game.Normal), n
}

// BlockSize returns the length of a block in bytes.
func (t Table) BlockSize() int {
	if t.ResultsOnly() {
		return t.Layout().Cores() / 8
	}
	return t.Layout().Cores()
}
