package templates

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// chessboard is the side of the queen's usual board, and more pieces than one
// column of a heap has room for.
const chessboard = 8

// heap returns the size of a heap, or 0 if p is the zero position.
func heap(p game.Position, i int) int {
	if sizes := p.Heaps(); i < len(sizes) {
		return sizes[i]
	}
	return 0
}

// room returns the number of pieces that a heap must have room for.
func (b board) room() int {
	return slices.Max(append(b.position.Heaps(), b.start.Heaps()...))
}

func (b board) hasQueen() bool {
	return b.position.Kind() == game.Queen && len(b.position.Heaps()) == 2 && b.use != thumbnail
}

// queen returns two heaps as a queen who stands that far across and up from home.
func (b board) queen(l *data.Language) grid {
	g := grid{rows: chessboard, use: picture, queens: true}
	across, up := heap(b.position, 0), heap(b.position, 1)
	if b.room() >= chessboard {
		g.rows, b.moveTo = game.MaxHeap+1, nil // squares too small to tap
	}
	if b.moveTo != nil {
		g.use = playing
	}
	g.cols, g.label = g.rows, l.S("board.queen", across, up)
	g.square = func(at game.Square) square {
		x, y := at.Col, g.rows-1-at.Row
		var s square
		if x == across && y == up {
			s.look = piece
		} else if x == across+heap(b.gone, 0) && y == up+heap(b.gone, 1) {
			s.look = gone
		}
		if b.moveTo != nil {
			if m, err := b.position.Take(across-x, up-y); err == nil {
				s.href, s.label = b.moveTo(m), l.S("board.square", x, y)
			}
		}
		return s
	}
	return g
}

// taken puts a move into words: on a board its notation is clear enough.
func taken(l *data.Language, m game.Move) any {
	counts := m.Taken().Heaps()
	if len(counts) == 0 {
		return m
	}
	// Not by number: the numbers under the heaps are their sizes.
	nth := func(i int) data.Phrase { return l.T("nth." + [...]string{"first", "second", "third", "fourth"}[i]) }
	n := slices.Max(counts)
	switch {
	case m.Taken().Pieces() == n:
		return l.T("took.heap", n, nth(slices.Index(counts, n)))
	case len(counts) == 2:
		return l.T("took.both", n)
	}
	return l.T("took.most", n, nth(slices.Index(counts, 0)))
}
