package study

import (
	"math/rand/v2"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Holds reports whether the condition holds on a board.
func (c Condition) Holds(p game.Position) bool { return meets(p, []Condition{c}) }

// Measure returns the property of a board, which is all that a condition sees of it.
func (property Property) Measure(p game.Position) int { return property.measure(p, p.Groups()) }

// DrawSide returns the win or the loss that a seed draws.
func (pool Pool) DrawSide(seed uint64, win bool) game.Position {
	return pool.draw(rand.New(rand.NewPCG(seed, 0)), Side, win, nil).Position
}

// All returns every placement of the pool's puzzles, with each question that it may be asked.
func (pool Pool) All() (all []Exercise) {
	for q, puzzles := range map[Question][]*lookalikes{Side: slices.Concat(pool.losses, pool.wins), Find: pool.finds} {
		for _, c := range puzzles {
			for _, p := range c.placements {
				all = append(all, Exercise{Question: q, Position: p, Rule: game.Misere})
			}
		}
	}
	return all
}
