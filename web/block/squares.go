package block

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { registerExercise("squares", readSquares) }

// squares is the exercise of marking the queen's losing squares.
type squares struct {
	task templates.Task
	rule game.Rule
}

func readSquares(f *fields, task templates.Task) Exercise {
	f.needHints(task)
	return squares{task, f.rule(game.Queen)}
}

func (s squares) Draw(c part.Context, at address.Block) (part.Reply, error) {
	marks := at.Marks()
	view := templates.QueenMap{Task: s.task, Form: marks.Form, Side: study.MapSide, Marked: marks.Squares}
	view.Question = c.L.S("map.question")
	view.Status = templates.Status{
		Headline: c.L.T("map.marking"), News: c.L.T("map.how"), Rule: part.RuleName(c.L, s.rule),
	}
	if marks.Checked {
		grade, err := study.GradeMap(c.View, s.rule, marks.Squares)
		if err != nil {
			return part.Reply{}, err
		}
		view.Solved, view.Feedback = grade.Solved(), mapFeedback(c.L, grade)
		view.Feedback.Rule = view.Status.Rule
	}
	if c.Script != nil {
		if err := s.addEveryFeedback(c, &view); err != nil {
			return part.Reply{}, err
		}
	}
	return part.Show(view.Draw(c.L)), nil
}

// addEveryFeedback gives the script the feedback for each wrong square, and for each number of missing ones.
func (s squares) addEveryFeedback(c part.Context, view *templates.QueenMap) error {
	status := func(grade study.MapGrade) templates.Status {
		s := *mapFeedback(c.L, grade)
		s.Rule = view.Status.Rule
		return s
	}
	view.Missing = []templates.Status{status(study.MapGrade{})}
	for _, p := range study.MapSquares() {
		grade, err := study.GradeMap(c.View, s.rule, []game.Position{p})
		if err != nil {
			return err
		}
		if grade.Wrong != nil {
			view.Wrong = append(view.Wrong, templates.WrongMark{Square: p.String(), Status: status(grade)})
		} else {
			view.Missing = append(view.Missing, status(study.MapGrade{Missing: len(view.Missing)}))
		}
	}
	return nil
}

func mapFeedback(l *data.Language, grade study.MapGrade) *templates.Status {
	wrong := &templates.Status{Headline: l.T("map.mistake"), Mood: templates.Bad}
	switch {
	case grade.Wrong != nil && grade.Wrong.Position.Empty():
		wrong.News = l.T("map.home")
	case grade.Wrong != nil:
		wrong.News = l.T("map.wrong", grade.Wrong.Position, grade.Wrong.Moves[0].After)
	case grade.Missing > 0:
		return &templates.Status{Headline: l.T("map.sofar"), News: l.T("map.missing", grade.Missing)}
	default:
		return &templates.Status{Headline: l.T("grade.won"), News: l.T("map.right"), Mood: templates.Good}
	}
	return wrong
}

func (s squares) Print(c part.Context) ([]part.Printed, error) {
	printed, err := part.PrintQueenMap(c, s.rule)
	return []part.Printed{printed}, err
}
