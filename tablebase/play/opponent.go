package play

import (
	"math"
	"math/rand/v2"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// An Opponent is who plays against the visitor. Its value is its name in addresses.
type Opponent string

// The opponents.
const (
	Beginner Opponent = "beginner" // moves at random
	Learner  Opponent = "learner"  // a Beginner until few pieces are left, then an Expert
	Expert   Opponent = "expert"   // never errs
	Human    Opponent = "human"    // a second person at the same device
)

// Opponents lists them, the weakest computer first.
var Opponents = []Opponent{Beginner, Learner, Expert, Human}

// Stronger returns the next computer opponent, if there is one.
func (o Opponent) Stronger() (Opponent, bool) {
	next, ok := map[Opponent]Opponent{Beginner: Learner, Learner: Expert}[o]
	return next, ok
}

// LearnerSight is the number of pieces from which on Learner plays perfectly.
const LearnerSight = 6

// Choices returns the moves that a computer opponent chooses among. A move may stand there more than once.
func (o Opponent) Choices(v *tablebase.View, p game.Position, rule game.Rule) ([]game.Move, error) {
	if o == Expert && p == game.TacTix.Start() && rule == game.Misere {
		return openings(p), nil
	}
	if o == Expert || o == Learner && p.Pieces() <= LearnerSight {
		return ExpertMoves(v, p, rule)
	}
	return p.Moves(), nil
}

// openings are Expert's on the full board. They all lose, and the most stubborn would make every
// game much the same. So each unlike move stands here equally often: once for each turn and flip.
func openings(full game.Position) (moves []game.Move) {
	for _, m := range reason.UnlikeMoves(full) {
		for turn := range game.Symmetry(8) {
			turned, _ := full.Select(m.Taken().Transform(turn).Squares()...) // a run stays a run
			moves = append(moves, turned)
		}
	}
	return moves
}

// Choose returns its move in a position that has one.
func (o Opponent) Choose(v *tablebase.View, p game.Position, rule game.Rule) (game.Move, error) {
	moves, err := o.Choices(v, p, rule)
	if err != nil {
		return game.Move{}, err
	}
	return moves[rand.IntN(len(moves))], nil
}

// ExpertMoves returns the moves that Expert chooses among: those tied for best,
// and when they lose, of them the ones that leave the fewest winning replies.
func ExpertMoves(v *tablebase.View, p game.Position, rule game.Rule) ([]game.Move, error) {
	ranking, err := v.Rank(p, rule)
	if err != nil {
		return nil, err
	}
	var moves []game.Move
	fewest := math.MaxInt
	for _, m := range ranking.Best() {
		var replies tablebase.Ranking
		if !m.Win {
			replies, err = v.Rank(m.After, rule)
			if err != nil {
				return nil, err
			}
		}
		n := len(replies.Winning())
		switch {
		case n < fewest:
			fewest, moves = n, []game.Move{m.Move}
		case n == fewest:
			moves = append(moves, m.Move)
		}
	}
	return moves, nil
}

// BestLine returns a game between two people, played to its end by the
// first-ranked move each time.
func BestLine(v *tablebase.View, from tablebase.Ranking) (Game, error) {
	g := Game{Start: from.Position, Rule: from.Rule, Opponent: Human}
	for len(from.Moves) > 0 {
		best := from.Moves[0]
		g.Moves = append(g.Moves, best.Move)
		var err error
		from, err = v.Rank(best.After, g.Rule)
		if err != nil {
			return Game{}, err
		}
	}
	return g, nil
}
