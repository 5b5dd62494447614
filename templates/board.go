package templates

import (
	"strings"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Board is a position of any of the games, to be drawn. Its sets of pieces
// are positions of the same shape, and zero when there are none.
type Board struct {
	Position game.Position
	Use      Use
	Marked   game.Position // pieces to take, which have the ring
	Gone     game.Position // pieces that were just taken
	Chosen   game.Position // pieces that are selected, whether or not they are a move
	Start    game.Position // where the game began: heaps keep the room that they had

	Outlines []Outline
	Centre   bool     // of symmetry is marked
	Drawing  *Drawing // takes the place of the outlines

	Dots map[[2]int]string // a link for each square that a queen can reach, by across and up
}

// A Use is what a board is for. Its value names it in the style sheet.
type Use string

// The uses.
const (
	Picture   Use = "picture"
	Poster    Use = "poster"    // a picture as large as a board in play
	Thumbnail Use = "thumbnail" // small, and beside words that say the same
	Playing   Use = "playing"   // its pieces can be selected
	Editing   Use = "editing"   // each square is a button that fills or empties it
	Marking   Use = "marking"   // each square is a checkbox
)

func (u Use) isImage() bool { return u == Picture || u == Poster }

// Draw draws every board of the site. A board never runs right to left.
func (b Board) Draw(l *data.Language) templ.Component {
	switch {
	case b.hasQueen():
		return b.withQueen(l)
	case b.Position.Kind() != game.TacTix:
		return b.withoutQueen(l)
	case b.Use == Thumbnail:
		return b.thumbnail()
	}
	return b.grid(l).draw()
}

func (b Board) look(s game.Square) look {
	has := b.Position.Has(s)
	switch {
	case has && b.Marked.Has(s):
		return marked
	case has && b.Chosen.Has(s) && b.Use != Playing: // there its checkbox says so
		return lifted
	case has:
		return piece
	case b.Gone.Has(s):
		return gone
	}
	return empty
}

func (b Board) grid(l *data.Language) grid {
	g := grid{use: b.Use, underlay: b.underlay(), square: b.square}
	g.rows, g.cols = b.Position.Size()
	if b.Use == Playing || b.Use == Editing {
		g.label = l.S("board.label", g.rows, g.cols)
	} else {
		g.label = b.describe(l)
	}
	return g
}

func (b Board) square(at game.Square) square {
	s := square{look: b.look(at), label: b.labelAt(at)}
	if b.Use == Editing || b.Use == Playing && b.Position.Has(at) {
		s.value, s.label = at.String(), at.String()
		s.checked, s.button = b.Chosen.Has(at), b.Use == Editing
	}
	return s
}

// describe says what a picture shows, for those who cannot see it.
func (b Board) describe(l *data.Language) string {
	list := func(p game.Position) string {
		var names []string
		for _, s := range p.Squares() {
			names = append(names, s.String())
		}
		for _, n := range p.Heaps() {
			names = append(names, l.Number(n))
		}
		return strings.Join(names, l.S("site.comma")+" ")
	}
	var text string
	rows, cols := b.Position.Size()
	switch {
	case b.Position.Kind() != game.TacTix:
		text = l.S("board.heaps", list(b.Position))
	case b.Position.Empty():
		text = l.S("board.empty", rows, cols)
	default:
		text = l.S("board.picture", rows, cols, list(b.Position))
	}
	var labels []string
	for _, o := range b.Outlines {
		if o.Label != "" {
			labels = append(labels, o.Label)
		}
	}
	if labels != nil {
		text += " " + l.S("board.heaps", strings.Join(labels, l.S("site.comma")+" "))
	}
	if !b.Marked.Empty() {
		text += " " + l.S("board.marked", list(b.Marked))
	}
	if !b.Chosen.Empty() {
		text += " " + l.S("board.chosen", list(b.Chosen))
	}
	return text
}
