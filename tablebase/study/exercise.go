package study

import (
	"errors"
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
)

// A Question is what an exercise asks about its position.
type Question string

// The questions, named as in addresses and lessons.
const (
	Side Question = "side" // first or second? Then win it
	Find Question = "find" // find a winning move
)

// An Exercise is a question about a position. The pupil answers it by playing Expert.
type Exercise struct {
	Question Question
	Position game.Position
	Rule     game.Rule
	Last     game.Move // Expert's, that led to the position, if it is told
	Unaided  bool      // nothing is said, and no move taken back, until the game is over
}

// The reasons that an exercise has no answer.
var (
	ErrNoPieces      = errors.New("a question needs a board with pieces")
	ErrNothingToFind = errors.New("the position has no winning move to find")
)

// Game returns the game in which the exercise is answered, before any move.
func (e Exercise) Game() play.Game {
	return play.Game{Start: e.Position, Rule: e.Rule, Opponent: play.Expert}
}

// A Key is an exercise with its answer.
type Key struct {
	Question Question
	Unaided  bool
	tablebase.Ranking
}

// Key looks the answer up.
func (e Exercise) Key(v *tablebase.View) (Key, error) {
	ranking, err := v.Rank(e.Position, e.Rule)
	switch {
	case err != nil:
		return Key{}, err
	case e.Position.Empty():
		return Key{}, ErrNoPieces
	case e.Question == Find && !ranking.Win:
		return Key{}, ErrNothingToFind
	}
	return Key{e.Question, e.Unaided, ranking}, nil
}

// A Grade is how a pupil's answer stands.
type Grade string

// The grades. Their values name them in the take-home file's script.
const (
	Open      Grade = "open"       // there is nothing to say yet
	Won       Grade = "won"        // the right side, and Expert is beaten
	Slipped   Grade = "slipped"    // the right side, but the win is gone
	WrongSide Grade = "wrong-side" // the game is over, on the side that cannot win
	RightMove Grade = "right-move"
	WrongMove Grade = "wrong-move"
)

// Solved reports whether the exercise is done.
func (g Grade) Solved() bool { return g == Won || g == RightMove }

// Grade judges a game of the exercise, as far as its cursor. Every winning move is right.
func (k Key) Grade(v *tablebase.View, g play.Game) (Grade, error) {
	rightSide := k.Win != g.ComputerFirst
	switch {
	case g.At() == 0, k.Unaided && !g.Over():
		return Open, nil
	case k.Question == Find && k.wins(g.Moves[0]):
		return RightMove, nil
	case k.Question == Find:
		return WrongMove, nil
	case !rightSide && g.Over(): // even if won: an address can make Expert blunder
		return WrongSide, nil
	case !rightSide: // the pupil is to find that out by playing
		return Open, nil
	}
	leader, err := g.Leader(v)
	switch {
	case err != nil:
		return Open, err
	case leader == play.Computer:
		return Slipped, nil
	case g.Over():
		return Won, nil
	}
	return Open, nil
}

func (k Key) wins(m game.Move) bool {
	return slices.ContainsFunc(k.Winning(), func(winning tablebase.Move) bool { return winning.Move == m })
}
