package part

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

// FullBoards fills the table of who wins each full board that the file holds.
func FullBoards(c Context, rule game.Rule) (templates.FullBoards, error) {
	l := c.L
	table, err := study.FullBoards(c.View, rule)
	if err != nil {
		return templates.FullBoards{}, err
	}
	view := templates.FullBoards{
		Caption: l.S("boards.caption", l.T("rule."+rule.String())),
		Winners: make([][]templates.Winner, len(table)),
	}
	for row, entries := range table {
		for _, e := range entries {
			to := LookupLink(l, e.Position, rule)
			winner := templates.Winner{Label: l.S("boards." + e.Result()), Result: e.Result(), To: to}
			view.Winners[row] = append(view.Winners[row], winner)
		}
	}
	largest, _ := game.FullBoard(game.MaxSide, game.MaxSide) // a size that there is
	if !c.View.Holds(largest, rule) {
		view.More = l.T("boards.more")
	}
	return view, nil
}

// BoardToEdit returns the lookup's board. Heaps are only a picture there, since menus edit them.
func BoardToEdit(p game.Position) templates.Board {
	if p.Kind() != game.TacTix {
		return templates.Board{Position: p, Use: templates.Picture}
	}
	return templates.Board{Position: p, Use: templates.Editing}
}
