package block

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("reason", readReason) }

// An explanation is the reason that a position is won or lost, as the lookup page gives it.
type explanation struct {
	position game.Position
	rule     game.Rule
}

func readReason(f *fields) Block {
	kind, rule := f.gameAndRule()
	return explanation{f.position(kind), rule}
}

func (e explanation) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	ranking, err := c.Table.Rank(e.position, e.rule)
	if err != nil {
		return part.Reply{}, err
	}
	why, err := reason.Explain(c.Table, ranking)
	if err != nil {
		return part.Reply{}, err
	}
	view, err := part.Reason(c, why)
	view.Lesson = templates.Link{} // this is the lesson
	return part.Show(view.Draw(c.L)), err
}
