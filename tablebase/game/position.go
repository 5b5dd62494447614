package game

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"strconv"
)

// Limits of a position.
const (
	MaxSide  = 6  // rows or columns of a board
	MaxHeaps = 4  // heaps in a position
	MaxHeap  = 15 // pieces in a heap
)

// A Position is a board or a list of heaps. Positions are comparable.
//
// A board gives each row a byte of its bits, whatever its width, so a shift by
// 1 is a step right and a shift by 8 a step down:
//
//	    a  b  c  d  e  f
//	1   0  1  2  3  4  5
//	2   8  9 10 11 12 13
//	3  16 17 18 19 20 21
//	   …
//
// Heaps take four bits each, the first heap lowest.
type Position struct {
	// With a fifth field, the compiler would no longer keep a Position in registers.
	bits       uint64
	kind       Kind
	rows, cols uint8 // heaps stand side by side: a column each, and no rows
}

const (
	stride   = 8
	heapBits = 4
	column   = 0x0101010101010101 // the squares of column a
)

// A Square is a place on a board, counted from 0 at the top left.
type Square struct{ Row, Col int }

// String returns the column's letter and the row's number: "a1" is top left.
func (s Square) String() string { return string(rune('a'+s.Col)) + strconv.Itoa(s.Row+1) }

func (s Square) within(rows, cols int) bool {
	return 0 <= s.Row && s.Row < rows && 0 <= s.Col && s.Col < cols
}

func (s Square) bit() uint64 { return 1 << (s.Row*stride + s.Col) }

func squareAt(bit int) Square { return Square{bit / stride, bit % stride} }

// NewBoard returns a TacTix board with pieces on the given squares.
func NewBoard(rows, cols int, pieces ...Square) (Position, error) {
	if min(rows, cols) < 1 || max(rows, cols) > MaxSide {
		return Position{}, fmt.Errorf("a board has 1 to %d rows and columns, not %d×%d", MaxSide, rows, cols)
	}
	p := Position{rows: uint8(rows), cols: uint8(cols)}
	for _, s := range pieces {
		if !s.within(rows, cols) {
			return Position{}, fmt.Errorf("a %d×%d board has no square %v", rows, cols, s)
		}
		p.bits |= s.bit()
	}
	return p, nil
}

// FullBoard returns a TacTix board with a piece on every square.
func FullBoard(rows, cols int) (Position, error) {
	p, err := NewBoard(rows, cols)
	return p.WithBits(^uint64(0)), err
}

// NewHeaps returns a position of Nim (1 to 4 heaps) or Queen's Home (2 to 4).
func NewHeaps(kind Kind, sizes ...int) (Position, error) {
	if kind != Nim && kind != Queen {
		return Position{}, errors.New("only nim and queen are played with heaps")
	}
	if len(sizes) < kind.MinHeaps() || len(sizes) > MaxHeaps {
		return Position{}, fmt.Errorf("%v has %d to %d heaps, not %d", kind, kind.MinHeaps(), MaxHeaps, len(sizes))
	}
	p := Position{kind: kind, cols: uint8(len(sizes))}
	for i, n := range sizes {
		if n < 0 || n > MaxHeap {
			return Position{}, fmt.Errorf("a heap holds 0 to %d pieces, not %d", MaxHeap, n)
		}
		p.bits |= uint64(n) << (i * heapBits)
	}
	return p, nil
}

// MinHeaps returns the fewest heaps that the game is played with.
func (k Kind) MinHeaps() int { return [...]int{TacTix: 0, Nim: 1, Queen: 2}[k] }

// Start returns the position that the game usually begins from.
func (k Kind) Start() Position {
	switch k {
	case Nim:
		return Position{kind: k, cols: 3, bits: 0x543}
	case Queen:
		return Position{kind: k, cols: 2, bits: 0x57}
	case TacTix:
	}
	return Position{rows: 4, cols: 4, bits: 0x0f0f0f0f}
}

// Kind returns the game that p belongs to.
func (p Position) Kind() Kind { return p.kind }

// Size returns the rows and columns of a board, and zeros for heaps.
func (p Position) Size() (rows, cols int) {
	if p.kind != TacTix {
		return 0, 0
	}
	return int(p.rows), int(p.cols)
}

// heapCount returns the number of heaps: none on a board.
func (p Position) heapCount() int {
	if p.kind == TacTix {
		return 0
	}
	return int(p.cols)
}

// Bits returns the pieces, numbered as [Position] describes.
func (p Position) Bits() uint64 { return p.bits }

// WithBits returns a position of the same game and shape with other pieces.
// Bits outside the shape are dropped.
func (p Position) WithBits(b uint64) Position {
	if p.kind == TacTix {
		p.bits = b & (column * (1<<p.cols - 1)) & (1<<(p.rows*stride) - 1)
	} else {
		p.bits = b & (1<<(p.cols*heapBits) - 1)
	}
	return p
}

// All yields every position of p's game and shape, in rising order of their
// bits. The empty one comes first, and each after all that can follow from it.
func (p Position) All() iter.Seq[Position] {
	mask := p.WithBits(^uint64(0)).bits
	return func(yield func(Position) bool) {
		q := p.WithBits(0)
		for yield(q) && q.bits != mask {
			q.bits = (q.bits - mask) & mask // the next greater subset of mask
		}
	}
}

// Empty reports whether no piece is left: the game is over.
func (p Position) Empty() bool { return p.bits == 0 }

// Pieces returns how many pieces are left.
func (p Position) Pieces() int {
	if p.kind == TacTix {
		return bits.OnesCount64(p.bits)
	}
	return p.heap(0) + p.heap(1) + p.heap(2) + p.heap(3)
}

// Has reports whether a piece stands on s.
func (p Position) Has(s Square) bool {
	return p.kind == TacTix && uint(s.Row|s.Col) < stride && p.bits&s.bit() != 0
}

// Squares returns the squares that hold a piece, in reading order.
func (p Position) Squares() []Square {
	if p.kind != TacTix {
		return nil
	}
	squares := make([]Square, 0, p.Pieces())
	for b := p.bits; b != 0; b &= b - 1 {
		squares = append(squares, squareAt(bits.TrailingZeros64(b)))
	}
	return squares
}

// Heaps returns the size of each heap, and none for a board.
func (p Position) Heaps() []int {
	sizes := make([]int, p.heapCount())
	for i := range sizes {
		sizes[i] = p.heap(i)
	}
	return sizes
}

func (p Position) heap(i int) int { return int(p.bits >> (i * heapBits) & MaxHeap) }

// String returns a board's rows from the top, as in "110/011", or the sizes of
// the heaps, as in "3,5".
func (p Position) String() string {
	var buffer [MaxSide * (MaxSide + 1)]byte
	text := buffer[:0]
	for i := range p.heapCount() {
		text = append(strconv.AppendInt(text, int64(p.heap(i)), 10), ',')
	}
	for row := range p.rows {
		for col, b := p.cols, p.bits>>(row*stride); col > 0; col, b = col-1, b>>1 {
			text = append(text, '0'+byte(b&1))
		}
		text = append(text, '/')
	}
	return string(text[:max(len(text)-1, 0)])
}
