package templates

import (
	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/study"
)

// PuzzleAt returns the address of a puzzle. It holds the position itself, so it
// gives the same puzzle however the pools may change.
func PuzzleAt(l *data.Language, level int, p study.Puzzle) Address {
	return At(l, "puzzles").WithInt("level", level).With("ask", string(p.Question)).With("pos", p.Position.String())
}

// PuzzleTask returns the hints and the explanation of a puzzle.
func PuzzleTask(l *data.Language, q study.Question, r tablebase.Ranking) Task {
	t := Task{Why: puzzleWhy(l, r), Hints: []templ.Component{l.T("puzzles.think")}}
	if !r.Win {
		t.Hints = append(t.Hints, l.T("solution.second"))
		return t
	}
	if q == study.Side {
		t.Hints = append(t.Hints, l.T("solution.first"))
	}
	best := r.Moves[0].Taken()
	t.Hints = append(t.Hints, l.T("puzzles.count", best.Pieces()), l.T("puzzles.square", best.Squares()[0]))
	return t
}

func levels(l *data.Language, current int) (choices []choice) {
	for i := range study.Levels {
		choices = append(choices, choice{l.T("puzzles.level", i+1), At(l, "puzzles").WithInt("level", i+1), i+1 == current})
	}
	return choices
}
