package address

import "github.com/tactix-game/tactix/tablebase/study"

// An Exercise is the address of an exercise, in a lesson or as a puzzle.
type Exercise struct {
	study.Exercise
	Begun bool // a side is chosen, or there is none to choose
	Fixed bool // the pupil's side is not theirs to choose
	Game  Game

	fresh link
}

func newExercise(page link, e study.Exercise) Exercise {
	return Exercise{Exercise: e, Begun: e.Question == study.Find, Game: newGame(page, e.Game()), fresh: page}
}

// Fresh returns the address of the exercise before anything is done.
func (a Exercise) Fresh() Exercise {
	if a.Fixed {
		a.Game = a.Game.Showing(a.Game.Restart())
		return a
	}
	return newExercise(a.fresh, a.Exercise)
}

// Waiting returns the exercise as it is before the pupil has made a choice that it needs.
func (a Exercise) Waiting() Exercise {
	a = a.Fresh()
	a.Begun, a.Game.Input.Wait = false, true
	return a
}

// Choose returns the address at which the pupil has just chosen a side.
func (a Exercise) Choose(computerFirst bool) Exercise {
	g := a.Exercise.Game()
	g.ComputerFirst = computerFirst
	a.Begun = true
	a.Game = newGame(a.fresh.with("first", FirstWord(computerFirst)), g)
	return a
}

func (a Exercise) String() string { return a.Game.String() }

func (a Exercise) parse(q Query) (Exercise, error) {
	if a.Question == study.Side && (q.get("first") != "" || q.has("move")) {
		computerFirst, err := q.computerFirst("first", false)
		if err != nil {
			return a, err
		}
		a = a.Choose(computerFirst)
	}
	var err error
	if a.Begun {
		a.Game, err = a.Game.parseMoves(q)
	}
	return a, err
}
