package generate

import (
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
)

// An options is what a player can leave to the opponent: bit n is set if some
// move leads to a position with n moves left. Gathering them is a plain OR, in
// any order, with no branch to mispredict.
type options uint64

// movesLeft returns the value of a position with these options: the winner
// takes the shortest way, the loser the longest.
func (o options) movesLeft(rule game.Rule) byte {
	losses := options(0xaaaa_aaaa_aaaa_aaaa) // the last piece loses: so does an odd number of moves
	if rule == game.Normal {
		losses = ^losses
	}
	if wins := o & losses; wins != 0 {
		o = wins & -wins
	}
	return byte(bits.Len64(uint64(o)))
}
