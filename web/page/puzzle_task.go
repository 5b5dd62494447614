package page

import (
	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// puzzleExercise gives a puzzle its hints, first the idea and then the move, and its explanation.
func puzzleExercise(c part.Context, key study.Key, a address.Exercise) (templates.Exercise, error) {
	why, err := reason.Explain(c.View, key.Ranking)
	if err != nil {
		return templates.Exercise{}, err
	}
	l := c.L
	task := templates.Task{
		ID:  "puzzle",
		Why: templates.PuzzleWhy(l, part.Solution(l, key), part.LookupLink(l, key.Position, key.Rule)),
	}
	if key.Question == study.Side {
		task.Hints = []templ.Component{l.T("puzzles.think"), templates.Words(part.Solution(l, key).Winner)}
	}
	if key.Win {
		taken := why.Move.Taken()
		count, square := l.T("puzzles.count", taken.Pieces()), l.T("puzzles.square", taken.Squares()[0])
		task.Hints = append(task.Hints, part.Idea(l, why), count, square)
	}
	return part.Exercise(c, task, part.Answer{Key: key, Explained: why.Move, Why: &why}, a)
}
