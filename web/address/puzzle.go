package address

import (
	"cmp"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// Puzzle is the address of the puzzle page. It holds the position itself, so it
// gives the same puzzle however the pools may change.
type Puzzle struct {
	Lang     string
	Level    int            // from 1
	Ask      study.Question // that a puzzle yet to be drawn must ask, if any
	Exercise *Exercise      // nil until one is drawn
}

// ParsePuzzle reads the address.
func ParsePuzzle(q Query) (Puzzle, error) {
	level, levelErr := q.level()
	ask, askErr := oneOf(q, "ask", "", study.Side, study.Find)
	p, posErr := q.position("pos", game.TacTix)
	a := Puzzle{Lang: q.lang, Level: level, Ask: ask}
	if err := cmp.Or(levelErr, askErr, posErr); err != nil || q.get("pos") == "" {
		return a, err
	}
	a = a.With(study.Exercise{Question: cmp.Or(ask, study.Side), Position: p, Rule: game.Misere})
	e, err := a.Exercise.parse(q)
	a.Exercise = &e
	return a, err
}

func (q Query) level() (int, error) { return q.number("level", 1, len(study.Levels), 1) }

// With returns the address of one puzzle of the level.
func (a Puzzle) With(e study.Exercise) Puzzle {
	a.Ask = e.Question
	a.Exercise = new(newExercise(a.page().with("pos", e.Position.String()), e))
	return a
}

func (a Puzzle) page() link {
	l := to(a.Lang, "puzzles").withInt("level", a.Level)
	if a.Ask != "" {
		l = l.with("ask", string(a.Ask))
	}
	return l
}

func (a Puzzle) String() string {
	if a.Exercise != nil {
		return a.Exercise.String()
	}
	return a.page().String()
}
