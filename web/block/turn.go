package block

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("turn", readTurn) }

// A turn shows a move swinging round to its twin.
type turn struct{ view templates.HalfTurn }

func readTurn(f *fields) Block {
	f.need("move", "caption")
	p, text := f.position(game.TacTix), f.one("move")
	m, err := notation.ParseMove(p, text.Value)
	f.check(text.Line, err)
	return turn{templates.HalfTurn{Position: p, Move: m, Caption: f.one("caption").HTML.Inline()}}
}

func (t turn) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	return part.Show(t.view.Draw(c.L)), nil
}
