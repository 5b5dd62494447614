package templates

import (
	"html"
	"strconv"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A grid is the squares of a board.
type grid struct {
	rows, cols int
	use        Use
	label      string
	queens     bool   // counted from 0 at the bottom left, not from a1
	underlay   string // markup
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
	marked look = "p m" // a piece that is pointed at
	gone   look = "g"   // where a piece was just taken
	aim    look = "aim" // where the marked or chosen pieces would take the queen
)

// squares draws the squares and their coordinates. As a template they make the play
// page's handler about a seventh slower, by BenchmarkHandlers.
func (g grid) squares() data.HTML {
	markup := append(make([]byte, 0, 2048), g.underlay...)
	coordinate := func(name string) { markup = join(markup, `<b aria-hidden="true" translate="no">`, name, `</b>`) }
	coordinate("")
	for col := range g.cols {
		coordinate(g.columnName(col))
	}
	for row := range g.rows {
		coordinate(g.rowName(row))
		for col := range g.cols {
			markup = g.square(game.Square{Row: row, Col: col}).appendTo(markup)
		}
	}
	return data.HTML(markup)
}

func (s square) appendTo(markup []byte) []byte {
	switch {
	case s.button:
		markup = join(markup, `<button class="`, string(s.look), `" name="toggle" value="`, html.EscapeString(s.value))
		return join(markup, `" aria-label="`, html.EscapeString(s.label), `" aria-pressed="`, strconv.FormatBool(s.look != empty), `"></button>`)
	case s.value != "":
		markup = join(markup, `<input type="checkbox" class="`, string(s.look), `" name="square" value="`, html.EscapeString(s.value))
		markup = join(markup, `" aria-label="`, html.EscapeString(s.label), `"`)
		if s.checked {
			markup = join(markup, ` checked`)
		}
		return join(markup, `>`)
	case s.href != "":
		return join(markup, `<a class="`, string(s.look), `" href="`, html.EscapeString(s.href), `" aria-label="`, html.EscapeString(s.label), `"></a>`)
	}
	return appendPlain(markup, s.look, s.label)
}

func appendPlain(markup []byte, look look, label string) []byte {
	markup = append(append(markup, `<i class="`...), look...)
	if label != "" {
		markup = join(markup, `" data-label="`, html.EscapeString(label))
	}
	return append(markup, `"></i>`...)
}

func join(markup []byte, parts ...string) []byte {
	for _, part := range parts {
		markup = append(markup, part...)
	}
	return markup
}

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
