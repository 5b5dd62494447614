package templates

import (
	"fmt"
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
func (b Board) room() int {
	return slices.Max(append(b.Position.Heaps(), b.Start.Heaps()...))
}

// wide reports whether each heap takes two columns.
func (b Board) wide() bool { return b.room() >= chessboard }

// heapsSize returns how many rows and columns of pieces the heaps have room for.
func (b Board) heapsSize() (rows, cols int) {
	rows, cols = max(b.room(), 1), len(b.Position.Heaps())
	if b.wide() {
		return (rows + 1) / 2, 2 * cols
	}
	return rows, cols
}

func (b Board) hasQueen() bool {
	return b.Position.Kind() == game.Queen && len(b.Position.Heaps()) == 2 && b.Use != Thumbnail
}

// HasDots reports whether the board shows a queen, on squares large enough to tap.
func (b Board) HasDots() bool { return b.hasQueen() && !b.wide() }

// queenLayout names, for the style sheet, how the queen's board and her heaps share their room.
func (b Board) queenLayout() string {
	if b.Use != Picture {
		return "queen"
	}
	return "beside"
}

// queen returns two heaps as a queen who stands that far across and up from home.
func (b Board) queen(l *data.Language) grid {
	g := grid{rows: chessboard, use: Picture, queens: true}
	across, up := heap(b.Position, 0), heap(b.Position, 1)
	if b.wide() {
		g.rows = game.MaxHeap + 1
	}
	if len(b.Dots) > 0 {
		g.use = Playing
	}
	g.cols, g.label = g.rows, l.S("board.queen", across, up)
	g.square = func(at game.Square) square {
		x, y := at.Col, g.rows-1-at.Row
		var s square
		switch {
		case x == across && y == up:
			s.look = piece
		case x == across+heap(b.Gone, 0) && y == up+heap(b.Gone, 1):
			s.look = gone
		case x == across-heap(b.Chosen, 0) && y == up-heap(b.Chosen, 1):
			s.look = aim
		case x == across-heap(b.Marked, 0) && y == up-heap(b.Marked, 1):
			s.look = goal
		}
		if to, ok := b.Dots[[2]int{x, y}]; ok {
			s.href, s.label = to, l.S("board.square", x, y)
		}
		return s
	}
	return g
}

// markableGrid returns the queen's board with a checkbox on each square.
func markableGrid(l *data.Language, side int, marked []game.Position) grid {
	g := grid{rows: side, cols: side, use: Marking, queens: true, label: l.S("board.label", side, side)}
	g.square = func(at game.Square) square {
		x, y := at.Col, side-1-at.Row
		isMarked := slices.ContainsFunc(marked, func(p game.Position) bool {
			return heap(p, 0) == x && heap(p, 1) == y
		})
		return square{value: fmt.Sprintf("%d,%d", x, y), label: l.S("board.square", x, y), checked: isMarked}
	}
	return g
}
