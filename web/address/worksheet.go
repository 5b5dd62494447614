package address

import (
	"cmp"
	"fmt"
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
	ExitQuiz                 // that of a Period
)

// Worksheet is the address of a worksheet.
type Worksheet struct {
	Lang         string
	Source       Source
	Level, Count int // Count is what was asked for, which may be more than the level has
	Period       int // from 1
	Puzzles      []study.Exercise
	Lesson       string
	Text         string
	Layout       study.Layout
	Rule         game.Rule
	For          Reader // read, but printed only by [Reader.Copy]
}

// ParseWorksheet reads the address.
func ParseWorksheet(q Query) (Worksheet, error) {
	const onOnePage = 8 // with room for their reasons
	level, levelErr := q.level()
	count, countErr := q.number("count", 1, study.MaxItems, onOnePage)
	rule, ruleErr := parsed(q, "rule", game.Misere, game.ParseRule)
	layout, layoutErr := oneOf(q, "lines", study.Ask, study.Positions, study.Grids)
	reader, readerErr := oneOf(q, "for", Both, Teacher, Pupils)
	a := Worksheet{Lang: q.lang, Level: level, Count: count, Layout: layout, Rule: rule, For: reader}
	var sourceErr error
	switch {
	case q.has("quiz"):
		a.Source = ExitQuiz
		a.Period, sourceErr = q.number("quiz", 1, len(study.ExitQuizzes), 1)
	case q.has("text"):
		a.Source, a.Text = OwnText, q.get("text")
	case q.has("lesson"):
		a.Source, a.Lesson = FromLesson, q.get("lesson")
	case q.has("q"):
		a.Source = Puzzles
		a.Count, _ = q.number("count", 1, study.MaxItems, len(q.values["q"])) // checked above
		a.Puzzles, sourceErr = parsePuzzles(q.values["q"], rule)
	}
	return a, cmp.Or(levelErr, countErr, ruleErr, layoutErr, readerErr, sourceErr)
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
		if a.Count > len(a.Puzzles) {
			l = l.withInt("count", a.Count)
		}
		for _, p := range a.Puzzles {
			l = l.with("q", string(p.Question)+":"+p.Position.String())
		}
	case FromLesson:
		l = l.with("lesson", a.Lesson)
	case ExitQuiz:
		l = l.withInt("quiz", a.Period)
	case OwnText:
		l = l.with("text", a.Text)
	}
	if a.Source == OwnText && a.Layout != study.Ask {
		l = l.with("lines", string(a.Layout))
	}
	return l.withRule(game.TacTix, a.Rule).String()
}

// Listing returns the address with the teacher's text in its shortest form, which reads only one way.
func (a Worksheet) Listing(typed []study.Typed) Worksheet {
	lines := make([]string, len(typed))
	for i, t := range typed {
		lines[i] = t.Position.String()
	}
	a.Text, a.Layout = strings.Join(lines, "\n"), study.Positions
	return a
}

// A Reader is whose copy of some sheets an address asks for.
type Reader string

// The readers.
const (
	Both    Reader = ""
	Teacher Reader = "teacher" // who gets all that has answers
	Pupils  Reader = "pupils"
)

// Copy returns the address of the reader's copy of some sheets. Their own address, which has a query, is that of both.
func (r Reader) Copy(sheets fmt.Stringer) string {
	if r == Both {
		return sheets.String()
	}
	return sheets.String() + "&for=" + string(r)
}
