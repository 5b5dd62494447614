package game

import "math/bits"

// A Symmetry is one of the eight ways to turn or flip a board, numbered from 0
// to 7. It is a set of three flips, made in the order of the constants.
type Symmetry uint8

// The three flips, and the turns made of them.
const (
	Diagonal  Symmetry = 1 << iota // about the diagonal through a1: rows become columns
	LeftRight                      // the first column becomes the last
	TopBottom                      // the first row becomes the last

	QuarterTurn = Diagonal | LeftRight // clockwise
	HalfTurn    = LeftRight | TopBottom
)

// Transform returns the board turned or flipped by s. Heaps stay as they are.
func (p Position) Transform(s Symmetry) Position {
	if p.kind != TacTix {
		return p
	}
	if s&Diagonal != 0 {
		p.rows, p.cols = p.cols, p.rows
		p.bits = exchange(p.bits, 0x00aa00aa00aa00aa, 7)
		p.bits = exchange(p.bits, 0x0000cccc0000cccc, 14)
		p.bits = exchange(p.bits, 0x00000000f0f0f0f0, 28)
	}
	if s&LeftRight != 0 {
		p.bits = bits.Reverse64(bits.ReverseBytes64(p.bits)) >> (stride - p.cols)
	}
	if s&TopBottom != 0 {
		p.bits = bits.ReverseBytes64(p.bits) >> (64 - p.rows*stride)
	}
	return p
}

// exchange swaps the bits in mask with those that lie distance above them.
func exchange(b, mask uint64, distance int) uint64 {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}

// Canonical returns one board for all that are turns and flips of each other:
// of those no taller than wide, the one with the least bits.
func (p Position) Canonical() Position {
	if p.rows > p.cols {
		p = p.Transform(Diagonal)
	}
	least := p
	for s := range Symmetry(8) {
		if q := p.Transform(s); q.rows == p.rows && q.bits < least.bits {
			least = q
		}
	}
	return least
}

// Trim returns the smallest board that holds the pieces where they stand
// relative to each other. An empty board becomes 1×1; heaps stay as they are.
func (p Position) Trim() Position {
	switch {
	case p.kind != TacTix:
		return p
	case p.Empty():
		return Position{rows: 1, cols: 1}
	}
	b := p.bits | p.bits>>32
	b |= b >> 16
	columns := uint8(b | b>>8)
	top, left := bits.TrailingZeros64(p.bits)/stride, bits.TrailingZeros8(columns)
	p.bits >>= top*stride + left
	p.rows, p.cols = uint8((bits.Len64(p.bits)+stride-1)/stride), uint8(bits.Len8(columns)-left)
	return p
}

// Groups returns the sets of pieces on a board that are connected by shared
// sides, each where it stands, in the reading order of their first pieces.
func (p Position) Groups() []Position {
	groups := make([]Position, 0, 8)
	for rest := p.bits; rest != 0 && p.kind == TacTix; {
		group, before := rest&-rest, uint64(0)
		for group != before {
			before = group
			group |= rest & (group<<1 | group>>1 | group<<stride | group>>stride)
		}
		groups = append(groups, p.WithBits(group))
		rest &^= group
	}
	return groups
}
