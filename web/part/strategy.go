package part

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
)

// Strategy fills the view of all that it takes to beat Expert.
func Strategy(l *data.Language) (view templates.Strategy) {
	for _, small := range reason.Smalls {
		shape := AsHeaps(l, small.Shape)
		shape.Use = templates.Thumbnail
		view.Shapes = append(view.Shapes, templates.Figure{Board: shape, Caption: l.T("shape." + small.Name)})
	}
	view.Traps, view.Pictures = Traps(l, reason.FourByFour), Pictures(l, reason.FourByFour, reason.FourByFour.Pictures)
	return view
}

// Traps draws those of a proof, each with the fewest lone pieces.
func Traps(l *data.Language, proof *reason.Proof) (figures []templates.Figure) {
	for _, trap := range proof.Traps {
		board := Outlined(l, reason.Of(trap.Variants()[0], game.Misere))
		figures = append(figures, templates.Figure{Board: board, Caption: l.T("trap." + trap.Name)})
	}
	return figures
}

// Pictures does the same for some of its pictures.
func Pictures(l *data.Language, proof *reason.Proof, pictures []reason.Named) (figures []templates.Figure) {
	for _, picture := range pictures {
		figures = append(figures, CaseFigure(l, *proof.CaseLike(picture.Variants()[0])))
	}
	return figures
}
