package part

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
)

// StrategyCard fills the card that beats Expert.
func StrategyCard(l *data.Language) (card templates.StrategyCard) {
	for _, small := range reason.Smalls {
		shape := Outlined(l, reason.Of(small.Shape, game.Misere))
		shape.Use = templates.Thumbnail
		card.Shapes = append(card.Shapes, templates.Figure{Board: shape, Caption: l.T("shape." + small.Name)})
	}
	for i, trap := range reason.Traps {
		card.Traps = append(card.Traps, templates.Figure{Board: Outlined(l, reason.Of(trap, game.Misere)), Caption: l.T("card.trap", i+1)})
	}
	for _, picture := range reason.Pictures {
		card.Pictures = append(card.Pictures, CardFigure(l, *reason.CardLike(picture)))
	}
	return card
}
