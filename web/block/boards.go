package block

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("boards", readBoards) }

// boards is who wins each full board that the file holds.
type boards struct{ rule game.Rule }

func readBoards(f *fields) Block { return boards{f.rule(game.TacTix)} }

func (b boards) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	view, err := part.FullBoards(c, b.rule)
	if err != nil {
		return part.Reply{}, err
	}
	return part.Show(view.Draw(c.L)), nil
}
