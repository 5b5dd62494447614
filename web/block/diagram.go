package block

import (
	"errors"
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("diagram", readDiagram) }

// A diagram is boards side by side.
type diagram struct {
	rule    game.Rule
	figures []figure
}

type figure struct {
	position, marked game.Position
	caption          data.HTML
	show             string // the tablebase's "verdict"; whether the mark is "legal"; "bundles"; or a "picture"
}

func readDiagram(f *fields) Block {
	groups := f.split("pos")
	kind, rule := f.gameAndRule()
	d := diagram{rule: rule}
	for _, g := range groups {
		fig := figure{
			position: g.position(kind),
			caption:  g.one("caption").HTML.Inline(),
			show:     word(g, "show", "", "verdict", "legal", "bundles", "picture"),
		}
		if fig.show == "picture" && reason.Of(fig.position, rule).Kind != reason.Picture {
			g.check(g.line, errors.New("this board is none of the pictures"))
		}
		if fig.show == "bundles" && kind == game.TacTix {
			g.check(g.line, errors.New("only heaps have bundles: this diagram needs game: nim"))
		}
		if mark := g.one("mark"); mark.Value != "" {
			var err error
			fig.marked, err = notation.Parse(kind, mark.Value)
			if err == nil && fig.marked.WithBits(0) != fig.position.WithBits(0) {
				err = errors.New("a mark is a position of the same shape, with the pieces to take")
			}
			g.check(mark.Line, err)
		}
		d.figures = append(d.figures, fig)
	}
	return d
}

func (d diagram) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	var figures []templates.Figure
	for _, f := range d.figures {
		view := templates.Figure{
			Board:   templates.Board{Position: f.position, Marked: f.marked, Use: templates.Picture},
			Caption: f.caption,
		}
		switch f.show {
		case "verdict":
			value, err := c.View.Lookup(f.position, d.rule)
			if err != nil {
				return part.Reply{}, err
			}
			view.Result = value.Result()
		case "bundles":
			view.Bundles = part.Bundles(f.position.Heaps())
		case "picture":
			view.Board = part.LikeFigure(c.L, reason.Of(f.position, d.rule)).Board
		case "legal": // a selection, which may be no move at all
			view.Board.Marked, view.Board.Chosen = game.Position{}, f.marked
			view.Result = "illegal"
			if slices.ContainsFunc(f.position.Moves(), func(m game.Move) bool { return m.Taken() == f.marked }) {
				view.Result = "legal"
			}
		}
		if view.Result != "" {
			view.Verdict = c.L.S("position." + view.Result)
		}
		figures = append(figures, view)
	}
	return part.Show(templates.Diagram(c.L, figures)), nil
}
