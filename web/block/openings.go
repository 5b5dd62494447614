package block

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("openings", readOpenings) }

// openings is a winning reply to each different move.
type openings struct {
	start game.Position
	rule  game.Rule
}

func readOpenings(f *fields) Block { return openings{f.position(game.TacTix), f.rule(game.TacTix)} }

func (b openings) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	found, err := study.Openings(c.View, b.start, b.rule)
	if err != nil {
		return part.Reply{}, err
	}
	expertFirst := play.Game{Start: b.start, Rule: b.rule, Opponent: play.Expert, ComputerFirst: true}
	var lines []templates.Line
	for _, o := range found {
		line := templates.Line{
			To: part.PlayLink(c.L, expertFirst.Play(o.Move, o.Reply)),
			Board: templates.Board{
				Position: b.start.Play(o.Move), Gone: o.Move.Taken(), Marked: o.Reply.Taken(), Use: templates.Thumbnail,
			},
			Move:  c.L.T("opening.move", o.Move),
			Reply: c.L.T("opening.swerve", o.Reply),
		}
		if o.Copy {
			line.Reply = c.L.T("opening.copy", o.Reply)
		}
		lines = append(lines, line)
	}
	return part.Show(templates.Lines(c.L, lines)), nil
}
