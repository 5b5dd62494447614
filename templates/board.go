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
	return b.grid(l).draw()
}

func (b *board) look(s game.Square) look {
	switch has := b.position.Has(s); {
	case has && b.marked.Has(s):
		return marked
	case has:
		return piece
	case b.gone.Has(s):
		return gone
	}
	return empty
}

// thumbnail is a grid without its coordinates, drawn the shortest way: a lookup
// page has one for every move.
func (b board) thumbnail() data.HTML {
	rows, cols := b.position.Size()
	markup := join(make([]byte, 0, 1024), `<div class="board" dir="ltr" data-use="thumbnail" data-rows="`, strconv.Itoa(rows))
	markup = join(markup, `" data-cols="`, strconv.Itoa(cols), `">`)
	for row := range rows {
		for col := range cols {
			markup = append(markup, `<i class="`...)
			markup = append(markup, b.look(game.Square{Row: row, Col: col})...)
			markup = append(markup, `"></i>`...)
		}
	}
	return data.HTML(append(markup, "</div>"...))
}

func (b board) grid(l *data.Language) grid {
	g := grid{use: b.use}
	g.rows, g.cols = b.position.Size()
	if b.use == playing || b.use == editing {
		g.label = l.S("board.label", g.rows, g.cols)
	} else {
		g.label = b.describe(l)
	}
	g.square = func(at game.Square) square {
		s, has := square{look: b.look(at)}, b.position.Has(at)
		if b.use == editing || b.use == playing && has {
			s.value, s.label = at.String(), at.String()
			s.checked = b.chosen.Has(at) || b.use == editing && has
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
