package page

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func explorePage(r request) (part.Reply, error) {
	l := r.L
	// Each picture is a board, a byte a row: one that a half turn leaves alone, and one that loses.
	tool := func(name string, picture uint64) templates.Tool {
		return templates.Tool{
			Title: l.S(name + ".title"), About: l.T(name + ".about"), To: address.Of(l.Code, name),
			Picture: game.TacTix.Start().WithBits(picture),
		}
	}
	tools := []templates.Tool{tool("hypothesis", 0x0c090903), tool("atlas", 0x00060600)}
	var tables []templates.FullBoards
	for _, rule := range rules {
		table, err := part.FullBoards(r.Context, rule)
		if err != nil {
			return part.Reply{}, err
		}
		tables = append(tables, table)
	}
	tables[0].More = data.Phrase{} // once is enough
	return part.Show(templates.Explore(l, tools, tables)), nil
}
