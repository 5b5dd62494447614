package study

import "github.com/tactix-game/tactix/tablebase/game"

// Holds reports whether the condition holds for the i'th position of a board.
func (c Condition) Holds(board game.Position, i int) bool {
	return measureAll(board)[i].meets([]Condition{c})
}

// Forget drops what has been measured.
func Forget() { measured.Clear() }

// All returns the pool's losses as questions of side, and its wins as the other kind.
func (pool Pool) All() (all []Puzzle) {
	for _, p := range pool.losses {
		all = append(all, Puzzle{Side, p})
	}
	for _, wins := range pool.wins {
		for _, p := range wins {
			all = append(all, Puzzle{Find, p})
		}
	}
	return all
}
