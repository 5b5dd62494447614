package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// NimSum returns the bundles that are left without a partner, added up.
func NimSum(heaps []int) (sum int) {
	for _, n := range heaps {
		sum ^= n
	}
	return sum
}

// OnlyOnes reports whether no heap has more than one piece.
func OnlyOnes(heaps []int) bool {
	return !slices.ContainsFunc(heaps, func(n int) bool { return n > 1 })
}

// LostInNim is the theorem of the lesson on Nim: balanced heaps lose, except that
// when the last piece loses and no heap is large, it is an odd number that does.
func LostInNim(heaps []int, rule game.Rule) bool {
	if rule == game.Misere && OnlyOnes(heaps) {
		return NimSum(heaps) == 1
	}
	return NimSum(heaps) == 0
}
