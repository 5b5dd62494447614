package web

import (
	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func puzzleExercise(c part.Context, key study.Key, a address.Exercise) (templates.Exercise, part.Reply, error) {
	return part.Exercise(c, puzzleTask(c.L, key), part.BestAnswer(key), a)
}

// puzzleTask returns the hints and the explanation of a puzzle.
func puzzleTask(l *data.Language, key study.Key) templates.Task {
	t := templates.Task{
		ID:    "puzzle",
		Why:   templates.PuzzleWhy(l, part.Solution(l, key), part.LookupLink(l, key.Position, key.Rule)),
		Hints: []templ.Component{l.T("puzzles.think")},
	}
	if !key.Win {
		t.Hints = append(t.Hints, l.T("solution.second"))
		return t
	}
	if key.Question == study.Side {
		t.Hints = append(t.Hints, l.T("solution.first"))
	}
	best := key.Moves[0].Taken()
	t.Hints = append(t.Hints, l.T("puzzles.count", best.Pieces()), l.T("puzzles.square", best.Squares()[0]))
	return t
}
