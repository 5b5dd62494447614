package play

import (
	"errors"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// An Input is what a person asks of a game.
type Input struct {
	Wait      bool          // the computer is not to move until Move is pressed
	Move      bool          // Move was pressed
	Selection game.Position // the pieces selected for it
}

// An IllegalError says why a selection is no move.
type IllegalError struct {
	Position game.Position
	Err      error // from package game, such as [game.ErrGap]
}

func (e *IllegalError) Error() string { return e.Err.Error() }
func (e *IllegalError) Unwrap() error { return e.Err }

// Step makes the one move that is due, if any is: the computer's on its turn,
// when a selection is ignored, and else the selected one. A selection that is no
// move gives an [*IllegalError].
func (g Game) Step(v *tablebase.View, in Input) (next Game, moved bool, err error) {
	var m game.Move
	switch {
	case g.ComputersTurn() && (in.Move || !in.Wait):
		m, err = g.Opponent.Choose(v, g.Now(), g.Rule)
	case g.Over() || !in.Move:
		return g, false, nil
	default:
		m, err = take(g.Now(), in.Selection)
	}
	if err != nil {
		return g, false, err
	}
	return g.Play(m), true, nil
}

// StepOrHandOver is Step for a game in which a person may choose who begins. As
// in the original applet, Move with nothing selected lets the computer.
func (g Game) StepOrHandOver(v *tablebase.View, in Input) (next Game, changed bool, err error) {
	next, changed, err = g.Step(v, in)
	if handed, ok := g.Begin(true); ok && errors.Is(err, game.ErrNothing) {
		return handed, true, nil
	}
	return next, changed, err
}

func take(p, selection game.Position) (m game.Move, err error) {
	if p.Kind() == game.TacTix {
		m, err = p.Select(selection.Squares()...)
	} else {
		m, err = p.Take(selection.Heaps()...)
	}
	if err != nil {
		return m, &IllegalError{p, err}
	}
	return m, nil
}

// A Hint is a move to make, and why the position is won or lost.
type Hint struct {
	Move game.Move // the winning move that is easiest to justify, or else the most stubborn
	Why  reason.Why
}

// Hint advises the player to move in a game that is not over.
func (g Game) Hint(v *tablebase.View) (Hint, error) {
	ranking, err := v.Rank(g.Now(), g.Rule)
	if err != nil {
		return Hint{}, err
	}
	why, err := reason.Explain(v, ranking)
	if why.Win {
		return Hint{why.Move, why}, err
	}
	return Hint{ranking.Moves[0].Move, why}, err
}
