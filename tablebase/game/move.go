package game

import (
	"errors"
	"math/bits"
	"slices"
)

// A Move is the pieces that a player takes. Moves are comparable.
type Move struct{ taken Position }

// The reasons that a choice of pieces is no move.
var (
	ErrNothing  = errors.New("a move takes at least one piece")
	ErrNoPiece  = errors.New("some of those pieces are not there")
	ErrNotALine = errors.New("the pieces are not in one row or column")
	ErrGap      = errors.New("there is a gap between the pieces")
	ErrOneHeap  = errors.New("a move takes from one heap only")
	ErrUneven   = errors.New("a move takes from one heap, or the same from both of two heaps, " +
		"or from all but one of more")
)

// Taken returns the pieces that m takes, as a position of their own.
func (m Move) Taken() Position { return m.taken }

// String returns a square or a run's ends, as in "b2" and "a1-c1", or what the
// move takes from each heap, as in "0,2".
func (m Move) String() string {
	if m.taken.kind != TacTix || m.taken.Empty() {
		return m.taken.String()
	}
	first := squareAt(bits.TrailingZeros64(m.taken.bits))
	last := squareAt(bits.Len64(m.taken.bits) - 1)
	if first == last {
		return first.String()
	}
	return first.String() + "-" + last.String()
}

// Play returns the position after m, which must be a move of p.
func (p Position) Play(m Move) Position {
	p.bits -= m.taken.bits
	return p
}

// Moves returns every legal move once, in reading order: by the first square
// or heap that it takes from, then by the last.
func (p Position) Moves() []Move { return p.AppendMoves(make([]Move, 0, 4*p.Pieces())) }

// AppendMoves appends [Position.Moves] to moves, for loops that reuse a slice.
func (p Position) AppendMoves(moves []Move) []Move {
	add := func(taken uint64) {
		m := Move{p}
		m.taken.bits = taken
		moves = append(moves, m)
	}
	if p.kind != TacTix {
		for _, one := range p.heapSets() {
			most := MaxHeap
			for b := one; b != 0; b &= b - 1 {
				most = min(most, p.heap(bits.TrailingZeros64(b)/heapBits))
			}
			for n := range uint64(most) {
				add((n + 1) * one)
			}
		}
		return moves
	}
	for b := p.bits; b != 0; b &= b - 1 {
		first := b & -b
		add(first)
		for _, step := range [...]int{1, stride} {
			// The unused columns and rows are empty, so a run ends at the edge.
			for run, next := first, first<<step; p.bits&next != 0; next <<= step {
				run |= next
				add(run)
			}
		}
	}
	return moves
}

// heapSets returns the sets of heaps that a move may take equally from, each
// as the move that takes one piece from them.
func (p Position) heapSets() []uint64 {
	if p.kind == Nim {
		return nimSets[:p.cols]
	}
	return queenSets[p.cols]
}

var (
	nimSets   = []uint64{0x1, 0x10, 0x100, 0x1000}
	queenSets = [...][]uint64{
		2: {0x1, 0x11, 0x10},
		3: {0x1, 0x11, 0x101, 0x10, 0x110, 0x100},
		4: {0x1, 0x111, 0x1011, 0x1101, 0x10, 0x1110, 0x100, 0x1000},
	}
)

// Select returns the move that takes the pieces on the given squares, or the
// reason that there is none.
func (p Position) Select(squares ...Square) (Move, error) {
	var taken uint64
	for _, s := range squares {
		if !p.Has(s) {
			return Move{}, ErrNoPiece
		}
		taken |= s.bit()
	}
	illegal := ErrNotALine
	if rows, cols := p.WithBits(taken).Trim().Size(); rows == 1 || cols == 1 {
		illegal = ErrGap
	}
	return p.find(taken, illegal)
}

// Take returns the move that takes counts[i] pieces from heap i, or the reason
// that there is none.
func (p Position) Take(counts ...int) (Move, error) {
	var taken uint64
	for i, n := range counts {
		if i >= p.heapCount() || n < 0 || n > p.heap(i) {
			return Move{}, ErrNoPiece
		}
		taken |= uint64(n) << (i * heapBits)
	}
	if p.kind == Nim {
		return p.find(taken, ErrOneHeap)
	}
	return p.find(taken, ErrUneven)
}

// find leaves the judgement to Moves, so that the rules are stated once.
func (p Position) find(taken uint64, illegal error) (Move, error) {
	m := Move{p.WithBits(taken)}
	var buf [256]Move // more than any position has
	switch {
	case taken == 0:
		return Move{}, ErrNothing
	case !slices.Contains(p.AppendMoves(buf[:0]), m):
		return Move{}, illegal
	}
	return m, nil
}
