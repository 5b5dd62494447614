package study

import "github.com/tactix-game/tactix/tablebase/game"

// Holds reports whether the condition holds for the i'th position of a board.
func (c Condition) Holds(board game.Position, i int) bool {
	return measuresOf(board)[i].meets([]Condition{c})
}

// Forget drops what has been measured.
func Forget() { measured = lazyMeasures() }

// All returns the pool's losses as questions of side, and its wins as the other kind.
func (pool Pool) All() (all []Exercise) {
	for _, p := range pool.losses {
		all = append(all, Exercise{Side, p, game.Misere})
	}
	for _, wins := range pool.wins {
		for _, p := range wins {
			all = append(all, Exercise{Find, p, game.Misere})
		}
	}
	return all
}
