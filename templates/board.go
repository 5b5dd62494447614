package templates

import (
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A board is a position of any of the games, to be drawn. Its sets of pieces
// are positions of the same shape, and zero when there are none.
type board struct {
	position game.Position
	use      use
	marked   game.Position // pieces to point at
	gone     game.Position // pieces that were just taken
	chosen   game.Position // pieces selected in the form
	start    game.Position // where the game began: heaps keep the room that they had

	// moveTo, if set, makes the squares that a queen can reach into links.
	moveTo func(game.Move) string
}

// A use is what a board is for. Its value names it in the style sheet.
type use string

const (
	picture   use = "picture"
	poster    use = "poster"    // a picture as large as a board in play
	thumbnail use = "thumbnail" // small, and beside words that say the same
	playing   use = "playing"   // its pieces can be selected
	editing   use = "editing"   // its squares can be filled and emptied
)

// A grid is the squares of a board.
type grid struct {
	rows, cols int
	use        use
	label      string
	queens     bool // counted from 0 at the bottom left, not from a1
	square     func(game.Square) square
}

// A square is plain, a checkbox if it has a field, or a link if it has an href.
type square struct {
	piece, marked, gone bool
	field, value        string
	checked             bool
	href, label         string
}

// look names a square's appearance in the style sheet: piece, marked, gone, empty.
func (s square) look() string {
	switch {
	case s.piece && s.marked:
		return "p m"
	case s.piece:
		return "p"
	case s.gone:
		return "g"
	}
	return "e"
}

// draw draws every board of the site. A board never runs right to left.
func (b board) draw(l *data.Language) templ.Component {
	switch {
	case b.hasQueen():
		return b.withQueen(l)
	case b.position.Kind() != game.TacTix:
		return b.heaps(l)
	case b.use == thumbnail:
		return b.thumbnail()
	}
	return b.squares(l).draw()
}

func (b board) at(s game.Square) square {
	return square{piece: b.position.Has(s), marked: b.marked.Has(s), gone: b.gone.Has(s)}
}

// thumbnail is a grid without its coordinates. It is put together here, not by
// a template, because a lookup page has a thousand such squares.
func (b board) thumbnail() data.HTML {
	rows, cols := b.position.Size()
	markup := make([]byte, 0, 1024)
	markup = append(markup, `<div class="board" dir="ltr" data-use="thumbnail" data-rows="`+strconv.Itoa(rows)+`" data-cols="`...)
	markup = append(markup, strconv.Itoa(cols)+`">`...)
	for row := range rows {
		for col := range cols {
			markup = append(markup, `<i class="`...)
			markup = append(markup, b.at(game.Square{Row: row, Col: col}).look()...)
			markup = append(markup, `"></i>`...)
		}
	}
	return data.HTML(append(markup, "</div>"...))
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

func (b board) squares(l *data.Language) grid {
	g := grid{use: b.use}
	g.rows, g.cols = b.position.Size()
	if b.use == playing || b.use == editing {
		g.label = l.S("board.label", g.rows, g.cols)
	} else {
		g.label = b.describe(l)
	}
	g.square = func(at game.Square) square {
		s := b.at(at)
		if b.use == editing || b.use == playing && s.piece {
			s.field, s.value, s.label = "square", at.String(), at.String()
			s.checked = b.chosen.Has(at) || b.use == editing && s.piece
		}
		return s
	}
	return g
}

// describe says what a picture shows, for those who cannot see it.
func (b board) describe(l *data.Language) string {
	list := func(p game.Position) string {
		var names []string
		for _, s := range p.Squares() {
			names = append(names, s.String())
		}
		for _, n := range p.Heaps() {
			names = append(names, l.Number(int64(n)))
		}
		return strings.Join(names, l.S("site.comma")+" ")
	}
	var text string
	switch rows, cols := b.position.Size(); {
	case b.position.Kind() != game.TacTix:
		text = l.S("board.heaps", list(b.position))
	case b.position.Empty():
		text = l.S("board.empty", rows, cols)
	default:
		text = l.S("board.picture", rows, cols, list(b.position))
	}
	if !b.marked.Empty() {
		text += " " + l.S("board.marked", list(b.marked))
	}
	return text
}
