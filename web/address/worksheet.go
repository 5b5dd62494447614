package address

import (
	"cmp"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/study"
)

// A Source is where a worksheet's questions come from.
type Source int

// The sources.
const (
	NewPuzzles Source = iota // Count puzzles of a Level, yet to be dealt
	Puzzles                  // which the address lists, so that it gives the same sheet for good
	FromLesson               // a Lesson's exercises
	OwnText                  // a teacher's Text
)

// Worksheet is the address of a worksheet.
type Worksheet struct {
	Lang         string
	Source       Source
	Level, Count int
	Puzzles      []study.Exercise
	Lesson       string
	Text         string
	Rule         game.Rule
}

// ParseWorksheet reads the address.
func ParseWorksheet(q Query) (Worksheet, error) {
	const onOnePage = 8 // with the blank board
	level, levelErr := q.level()
	count, countErr := q.number("count", 1, study.MaxItems, onOnePage)
	rule, ruleErr := q.rule(game.Misere)
	a := Worksheet{Lang: q.lang, Level: level, Count: count, Rule: rule}
	var puzzlesErr error
	switch {
	case q.has("text"):
		a.Source, a.Text = OwnText, q.get("text")
	case q.has("lesson"):
		a.Source, a.Lesson = FromLesson, q.get("lesson")
	case q.has("q"):
		a.Source, a.Count = Puzzles, len(q.values["q"])
		a.Puzzles, puzzlesErr = parsePuzzles(q.values["q"], rule)
	}
	return a, cmp.Or(levelErr, countErr, ruleErr, puzzlesErr)
}

func parsePuzzles(texts []string, rule game.Rule) (puzzles []study.Exercise, err error) {
	if len(texts) > study.MaxItems {
		return nil, study.ErrManyItems
	}
	for _, text := range texts {
		ask, pos, _ := strings.Cut(text, ":")
		question := study.Question(ask)
		if question != study.Side && question != study.Find {
			return nil, ValueError{"q", text}
		}
		p, err := notation.Parse(game.TacTix, pos)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, study.Exercise{Question: question, Position: p, Rule: rule})
	}
	return puzzles, nil
}

func (a Worksheet) String() string {
	l := to(a.Lang, "worksheet")
	switch a.Source {
	case NewPuzzles:
		l = l.withInt("level", a.Level).withInt("count", a.Count)
	case Puzzles:
		l = l.withInt("level", a.Level)
		for _, p := range a.Puzzles {
			l = l.with("q", string(p.Question)+":"+p.Position.String())
		}
	case FromLesson:
		l = l.with("lesson", a.Lesson)
	case OwnText:
		l = l.with("text", a.Text)
	}
	return l.withRule(game.TacTix, a.Rule).String()
}
