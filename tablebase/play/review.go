package play

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Review is the tablebase's view of a game.
type Review struct {
	Leaders []Seat // who wins with perfect play: at the start, and after each move
	Slips   []Slip
}

// A Slip is a move that threw a win away.
type Slip struct {
	Number       int // of the move, from 1
	By           Seat
	Move, Better game.Move // Better would have kept the win
}

// Review goes through all the moves of the game.
func (g Game) Review(v *tablebase.View) (Review, error) {
	var r Review
	for n := range len(g.Moves) + 1 {
		value, err := v.Lookup(g.Rewind(n).Now(), g.Rule)
		if err != nil {
			return Review{}, err
		}
		leader := g.Mover(n)
		if !value.Win {
			leader = g.Mover(n + 1)
		}
		if n > 0 && leader != r.Leaders[n-1] {
			better, err := g.Rewind(n - 1).Hint(v)
			if err != nil {
				return Review{}, err
			}
			r.Slips = append(r.Slips, Slip{Number: n, By: g.Mover(n - 1), Move: g.Moves[n-1], Better: better.Move})
		}
		r.Leaders = append(r.Leaders, leader)
	}
	return r, nil
}
