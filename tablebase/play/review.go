package play

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Moment is the tablebase's view of a game after some of its moves.
type Moment struct {
	Leader Player // who wins from here with perfect play

	// Slipped tells that the move which led here threw a win away, and Better
	// is then the best move that would have kept it.
	Slipped bool
	Better  game.Move
}

// Review returns a moment for the start of the game and one after each move.
func Review(v *tablebase.View, g Game) ([]Moment, error) {
	moments := make([]Moment, len(g.Moves)+1)
	for n := range moments {
		value, err := v.Lookup(g.Position(n), g.Rule)
		if err != nil {
			return nil, err
		}
		now := &moments[n]
		if now.Leader = Mover(n); !value.Win {
			now.Leader = Mover(n + 1)
		}
		if n > 0 && now.Leader != moments[n-1].Leader {
			before, err := v.Rank(g.Position(n-1), g.Rule)
			if err != nil {
				return nil, err
			}
			now.Slipped, now.Better = true, before.Moves[0].Move
		}
	}
	return moments, nil
}
