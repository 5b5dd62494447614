package play

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// A Review is the tablebase's view of a game.
type Review struct {
	Leaders []Seat // who wins with perfect play: at the start, and after each move
	Slips   []Slip
}

// A Slip is a move that threw a win away.
type Slip struct {
	Number int // of the move, from 1
	By     Seat
	Move   game.Move
	Better reason.Why // a move that would have kept the win
}

// Leader returns who wins from the position on the board, with perfect play.
func (g Game) Leader(v *tablebase.View) (Seat, error) {
	value, err := v.Lookup(g.Now(), g.Rule)
	if value.Win {
		return g.Mover(g.At()), err
	}
	return g.Mover(g.At() + 1), err
}

// Review goes through all the moves of the game.
func (g Game) Review(v *tablebase.View) (Review, error) {
	var r Review
	for n := range len(g.Moves) + 1 {
		leader, err := g.Rewind(n).Leader(v)
		if err != nil {
			return Review{}, err
		}
		if n > 0 && leader != r.Leaders[n-1] {
			better, err := g.Rewind(n - 1).Hint(v)
			if err != nil {
				return Review{}, err
			}
			r.Slips = append(r.Slips, Slip{Number: n, By: g.Mover(n - 1), Move: g.Moves[n-1], Better: better.Why})
		}
		r.Leaders = append(r.Leaders, leader)
	}
	return r, nil
}
