package part

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// hint puts what the address asks for into the form: first the idea, then the move.
// It returns what there is to show beside the board.
func hint(c Context, a address.Game, form *templates.GameForm) (*templates.Reason, error) {
	l := c.L
	h, err := a.Game.Hint(c.View)
	if err != nil {
		return nil, err
	}
	if a.Hint == address.HintIdea && h.Why.Win {
		form.Hint = l.T("hint.idea", Idea(l, h.Why))
		form.Picture = PictureOf(l, h.Why.Reason)
		return ideaFigure(l, h.Why), nil
	}
	form.Hint = l.T("hint.lost")
	if a.Hint == address.HintMove {
		form.Hint = l.T("hint.loss", Taken(l, h.Move))
		if h.Why.Win {
			form.Hint = l.T("hint.win", Taken(l, h.Move))
		}
		form.AboutSelection = true
		// Selected too, or Move after a hint would hand the first turn to the computer.
		form.Board.Marked, form.Board.Chosen = h.Move.Taken(), h.Move.Taken()
	}
	view, err := Reason(c, h.Why, playersOf(l, a.Game))
	return &view, err
}

// ideaFigure shows the heaps that the idea speaks of, if that does not give the move away.
func ideaFigure(l *data.Language, why reason.Why) *templates.Reason {
	if !why.Kind.UsesHeaps() {
		return nil
	}
	if why.From.Kind() != game.TacTix {
		return &templates.Reason{Figures: []templates.Figure{BundlesFigure(l, why.From.Heaps())}}
	}
	if _, allSmall := reason.HeapsOf(reason.Groups(why.From)); !allSmall {
		return nil
	}
	return &templates.Reason{Figures: []templates.Figure{{Board: AsHeaps(l, why.From)}}}
}
