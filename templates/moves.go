package templates

import (
	"context"
	"html"
	"io"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A RankedMove is a move with its result for the player who makes it.
type RankedMove struct {
	Board                   Board // a thumbnail
	Move, Label, Result, To string
}

// rankedMoves draws them as the items of a list. The full board alone has 64, and as
// a template they take over a quarter of the lookup page's handler, by its profile.
func rankedMoves(l *data.Language, moves []RankedMove) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		item := make([]byte, 0, 1024)
		for _, m := range moves {
			item = join(item[:0], `<li><a href="`, html.EscapeString(m.To), `">`)
			if m.Board.Position.Kind() == game.TacTix {
				item = m.Board.appendThumbnail(item)
			} else {
				heaps, err := Freeze(m.Board.Draw(l))
				if err != nil {
					return err
				}
				item = append(item, heaps...)
			}
			item = join(item, `<code>`, html.EscapeString(m.Move), `</code> <small data-result="`, html.EscapeString(m.Result), `">`)
			item = join(item, html.EscapeString(m.Label), `</small></a></li>`)
			if _, err := w.Write(item); err != nil {
				return err
			}
		}
		return nil
	})
}
