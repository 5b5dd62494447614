package generate

import (
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A reach is what a player can leave to the opponent: bit n is set if some
// move leads to a position with n moves left. Gathering it is a plain OR, in
// any order, with no branch to mispredict.
type reach uint64

// movesLeft returns the value of a position with this reach: the winner
// takes the shortest way, the loser the longest.
func (r reach) movesLeft(rule game.Rule) byte {
	losses := reach(0xaaaa_aaaa_aaaa_aaaa) // the last piece loses: so does an odd number of moves
	if rule == game.Normal {
		losses = ^losses
	}
	if wins := r & losses; wins != 0 {
		r = wins & -wins
	}
	return byte(bits.Len64(uint64(r)))
}
