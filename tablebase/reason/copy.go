package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Symmetric reports whether a half turn leaves a board as it is.
func Symmetric(p game.Position) bool { return p.Transform(game.HalfTurn) == p }

// Copyable reports whether the second player can answer every move by its twin,
// half a turn about the middle of the pieces: no run may overlap its own twin.
func Copyable(p game.Position) bool {
	p = p.Trim()
	rows, cols := p.Size()
	hasMiddleLine := rows%2 == 1 || cols%2 == 1
	return Symmetric(p) && (!hasMiddleLine || !p.Has(game.Square{Row: rows / 2, Col: cols / 2}))
}

// twinsEverywhere reports whether each group has a twin of the same shape, or is
// its own. The second player then always has a move.
func twinsEverywhere(groups []Group) bool {
	var single []game.Position
	for _, g := range groups {
		shape := Shape(g.Position)
		if i := slices.Index(single, shape); i >= 0 {
			single = slices.Delete(single, i, i+1)
		} else if !Copyable(shape) {
			single = append(single, shape)
		}
	}
	return len(single) == 0
}
