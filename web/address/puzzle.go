package address

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// How many recent puzzles a request for the next may name, and how many a
// puzzle's own address carries along, for a browser without the script.
const (
	maxRecent     = 12
	carriedRecent = 3
)

// Puzzle is the address of the puzzle page. It holds the position itself, so it
// gives the same puzzle however the pools may change.
type Puzzle struct {
	Lang     string
	Level    int              // from 1
	Idea     study.Idea       // in place of the level, if any
	Ask      study.Question   // that a puzzle yet to be drawn must ask, if any
	Not      []study.Exercise // recent puzzles, the oldest first
	Again    *study.Exercise  // a missed one to deal anew; read, but not printed
	Exercise *Exercise        // nil until one is drawn
}

// ParsePuzzle reads the address.
func ParsePuzzle(q Query) (Puzzle, error) {
	level, levelErr := q.level()
	idea, ideaErr := oneOf(q, "idea", "", study.Ideas...)
	ask, askErr := oneOf(q, "ask", "", study.Side, study.Find)
	p, posErr := q.position("pos", game.TacTix)
	a := Puzzle{Lang: q.lang, Level: level, Idea: idea, Ask: ask, Again: parsePuzzleKey(q.get("again"))}
	for _, key := range last(q.values["not"], maxRecent) {
		e := parsePuzzleKey(key)
		if e != nil {
			a.Not = append(a.Not, *e)
		}
	}
	if err := cmp.Or(levelErr, ideaErr, askErr, posErr); err != nil || q.get("pos") == "" {
		return a, err
	}
	a = a.With(study.Exercise{Question: cmp.Or(ask, study.Side), Position: p, Rule: game.Misere})
	e, err := a.Exercise.parse(q)
	a.Exercise = &e
	return a, err
}

func (q Query) level() (int, error) { return q.number("level", 1, len(study.Levels), 1) }

func last[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

// PuzzleKey names a 4×4 puzzle, however it is turned or flipped. Any other has no key.
func PuzzleKey(e study.Exercise) string {
	if e.Position.WithBits(0) != game.TacTix.Start().WithBits(0) {
		return ""
	}
	return fmt.Sprintf("%s-%x", e.Question, e.Position.Canonical().Bits())
}

// parsePuzzleKey returns nil for a text that is no key.
func parsePuzzleKey(key string) *study.Exercise {
	word, digits, _ := strings.Cut(key, "-")
	question, full := study.Question(word), game.TacTix.Start()
	bits, err := strconv.ParseUint(digits, 16, 64)
	if err != nil || bits&^full.Bits() != 0 || question != study.Side && question != study.Find {
		return nil
	}
	return &study.Exercise{Question: question, Position: full.WithBits(bits), Rule: game.Misere}
}

// With returns the address of one puzzle of the level or the idea.
func (a Puzzle) With(e study.Exercise) Puzzle {
	a.Ask, a.Not = e.Question, last(a.Not, carriedRecent)
	a.Exercise = new(newExercise(a.page().with("pos", e.Position.String()), e))
	return a
}

// Shared returns the address of a drawn puzzle with nothing of what the pupil has done.
func (a Puzzle) Shared() Puzzle {
	a.Not = nil
	return a.With(a.Exercise.Exercise)
}

// Next returns the address that deals the puzzle after a drawn one.
func (a Puzzle) Next() Puzzle {
	return Puzzle{Lang: a.Lang, Level: a.Level, Idea: a.Idea, Not: append(slices.Clone(a.Not), a.Exercise.Exercise)}
}

func (a Puzzle) page() link {
	l := to(a.Lang, "puzzles")
	if a.Idea != "" {
		l = l.with("idea", string(a.Idea))
	} else {
		l = l.withInt("level", a.Level)
	}
	if a.Ask != "" {
		l = l.with("ask", string(a.Ask))
	}
	for _, e := range a.Not {
		key := PuzzleKey(e)
		if key != "" {
			l = l.with("not", key)
		}
	}
	return l
}

func (a Puzzle) String() string {
	if a.Exercise != nil {
		return a.Exercise.String()
	}
	return a.page().String()
}
