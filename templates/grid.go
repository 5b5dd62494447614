package templates

import (
	"strconv"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A grid is the squares of a board.
type grid struct {
	rows, cols int
	use        Use
	label      string
	queens     bool // counted from 0 at the bottom left, not from a1
	underlay   *underlay
	square     func(game.Square) square
}

// A square is plain, a checkbox or a button if it has a value, or a link if it has an href.
type square struct {
	look               look
	checked, button    bool
	value, href, label string
}

// A look is a square's appearance. Its value names it in the style sheet.
type look string

const (
	empty  look = ""
	piece  look = "p"
	marked look = "p m"      // has the ring, which means "take this" and nothing else
	lifted look = "p lifted" // selected, in a picture
	gone   look = "g"        // where a piece was just taken
	aim    look = "aim"      // where the chosen pieces would take the queen
	goal   look = "m"        // where the marked ones would
)

func (g grid) columnName(col int) string {
	if g.queens {
		return strconv.Itoa(col)
	}
	return "abcdef"[col : col+1]
}

func (g grid) rowName(row int) string {
	if g.queens {
		return strconv.Itoa(g.rows - 1 - row)
	}
	return strconv.Itoa(row + 1)
}

// blankGrid returns a board to draw on, or to put coins on.
func blankGrid(l *data.Language, side int, queens bool) grid {
	return grid{rows: side, cols: side, use: Picture, queens: queens, label: l.S("board.empty", side, side),
		square: func(game.Square) square { return square{} }}
}
