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
		shape := Outlined(l, reason.Of(small.Shape, game.Misere))
		shape.Use = templates.Thumbnail
		view.Shapes = append(view.Shapes, templates.Figure{Board: shape, Caption: l.T("shape." + small.Name)})
	}
	for _, trap := range reason.Traps {
		view.Traps = append(view.Traps, templates.Figure{Board: Outlined(l, reason.Of(trap.Position, game.Misere)), Caption: l.T("trap." + trap.Name)})
	}
	for _, picture := range reason.Pictures {
		view.Pictures = append(view.Pictures, CardFigure(l, *reason.CardLike(picture.Position)))
	}
	return view
}
