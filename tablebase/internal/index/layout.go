package index

import (
	"sync"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Layout numbers the positions of a table. A ring is written as the bits of
// a [game.Position]; a core is its squares packed in reading order.
type Layout struct {
	shape game.Position // any position of the table
	ring  uint64        // the ring's squares
	rows  int           // of the core; a heap counts as a row
	width int           // bits in a row of the core
	step  int           // from one row of the core to the next, in a position's bits
	first int           // the core's first bit there

	// Symmetries are those that map the board onto itself.
	Symmetries []game.Symmetry
	// Rings returns the rings that have a block, in rising order.
	Rings func() []uint64
}

var layouts = func() (bySlot [256]*Layout) {
	byShape := map[Table]*Layout{}
	for _, t := range All {
		shape := Table{Kind: t.Kind, Rows: t.Rows, Cols: t.Cols}
		if byShape[shape] == nil {
			byShape[shape] = newLayout(t.Kind, int(t.Rows), int(t.Cols))
		}
		bySlot[t.Slot()] = byShape[shape]
	}
	return bySlot
}()

// Layout returns the numbering of the table's positions.
func (t Table) Layout() *Layout { return layouts[t.Slot()] }

func newLayout(kind game.Kind, rows, cols int) *Layout {
	l := &Layout{rows: cols, width: 4, step: 4, Symmetries: []game.Symmetry{0}}
	l.Rings = sync.OnceValue(l.leastRings)
	if kind != game.TacTix {
		l.shape, _ = game.NewHeaps(kind, make([]int, cols)...) // All has valid sizes
		return l
	}
	l.shape, _ = game.FullBoard(rows, cols)
	l.step = 8
	l.Symmetries = []game.Symmetry{0, game.LeftRight, game.TopBottom, game.HalfTurn}
	if rows == cols {
		l.Symmetries = []game.Symmetry{0, 1, 2, 3, 4, 5, 6, 7}
	}
	if cols > MinSide {
		l.rows, l.width, l.first = rows-2, cols-2, l.step+1
		l.ring = l.shape.Bits() &^ l.Position(0, l.Cores()-1).Bits()
	}
	return l
}

// Cores returns the number of positions in a block.
func (l *Layout) Cores() int { return 1 << (l.rows * l.width) }

// FullRing returns the ring that has a piece on every square.
func (l *Layout) FullRing() uint64 { return l.ring }

// RingNumber packs the ring of a position, as Split packs its core.
func (l *Layout) RingNumber(bits uint64) (number int) {
	for squares, next := l.ring, 1; squares != 0; squares, next = squares&(squares-1), next<<1 {
		if bits&squares&-squares != 0 {
			number |= next
		}
	}
	return number
}

// Position joins a ring and a core.
func (l *Layout) Position(ring uint64, core int) game.Position {
	for row := range l.rows {
		ring |= uint64(core>>(row*l.width)&(1<<l.width-1)) << (l.first + row*l.step)
	}
	return l.shape.WithBits(ring)
}

// Split is the inverse of Position.
func (l *Layout) Split(bits uint64) (ring uint64, core int) {
	for row := range l.rows {
		core |= int(bits>>(l.first+row*l.step)&(1<<l.width-1)) << (row * l.width)
	}
	return bits & l.ring, core
}

// Locate returns the block and the place in it that hold a position's value.
func (l *Layout) Locate(bits uint64) (ring uint64, core int) {
	if bits&l.ring != 0 {
		_, s := l.Least(bits & l.ring)
		bits = l.Transform(bits, s)
	}
	return l.Split(bits)
}

// Least returns the least ring of a class, and a symmetry that leads to it.
func (l *Layout) Least(ring uint64) (least uint64, by game.Symmetry) {
	// With its symmetry in the spare low bits, an image is chosen by min, which
	// does not branch. Each is one flip away from an earlier one.
	p := l.shape.WithBits(ring)
	best := ring << 3
	for _, q := range l.Symmetries[:len(l.Symmetries)/4] { // none, and on a square board the diagonal
		a := p.Transform(q)
		b := a.Transform(game.LeftRight)
		c, d := a.Transform(game.TopBottom), b.Transform(game.TopBottom)
		best = min(best, a.Bits()<<3|uint64(q), b.Bits()<<3|uint64(q|game.LeftRight))
		best = min(best, c.Bits()<<3|uint64(q|game.TopBottom), d.Bits()<<3|uint64(q|game.HalfTurn))
	}
	return best >> 3, game.Symmetry(best & 7)
}

// Transform turns or flips the bits of a position of the table.
func (l *Layout) Transform(bits uint64, s game.Symmetry) uint64 {
	return l.shape.WithBits(bits).Transform(s).Bits()
}

// ClassSize returns how many rings the block of this one stands for.
func (l *Layout) ClassSize(ring uint64) int {
	unchanged := 0
	for _, s := range l.Symmetries {
		if l.Transform(ring, s) == ring {
			unchanged++
		}
	}
	return len(l.Symmetries) / unchanged
}

func (l *Layout) leastRings() []uint64 {
	rings := []uint64{0}
	// (ring - mask) & mask is the next greater subset of mask.
	for ring := -l.ring & l.ring; ring != 0; ring = (ring - l.ring) & l.ring {
		if least, _ := l.Least(ring); least == ring {
			rings = append(rings, ring)
		}
	}
	return rings
}
