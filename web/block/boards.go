package block

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("boards", readBoards) }

// boards is who wins each full board that the file holds.
type boards struct{ rule game.Rule }

func readBoards(f *fields) Block { return boards{f.rule(game.TacTix)} }

func (b boards) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	l := c.L
	table, err := study.FullBoards(c.View, b.rule)
	if err != nil {
		return part.Reply{}, err
	}
	view := templates.FullBoards{
		Caption: l.S("boards.caption", l.T("rule."+b.rule.String())),
		Winners: make([][]templates.Winner, len(table)),
	}
	for row, entries := range table {
		for _, e := range entries {
			to := part.LookupLink(l, e.Position, b.rule)
			winner := templates.Winner{Label: l.S("boards." + e.Result()), Result: e.Result(), To: to}
			view.Winners[row] = append(view.Winners[row], winner)
		}
	}
	largest, _ := game.FullBoard(game.MaxSide, game.MaxSide) // a size that there is
	if !c.View.Holds(largest, b.rule) {
		view.More = l.T("boards.more")
	}
	return part.Show(view.Draw(l)), nil
}
