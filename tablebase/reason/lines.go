package reason

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Line is one case of a proof by cases: a move from a lost position, and the
// answer to it, which is a win for whoever is then to move.
type Line struct {
	Move   game.Move
	Answer Why
}

// TakesLast reports whether the move loses at once, so that its answer has no move.
func (l Line) TakesLast() bool { return l.Answer.From.Empty() }

// MaxDepth is the most steps that a shallow proof by cases takes to reach short reasons.
const MaxDepth = 4

// Shallow reports whether a loss is known to need no more than MaxDepth steps:
// its pieces fit 4×4, and the last piece loses.
func Shallow(p game.Position, rule game.Rule) bool {
	rows, cols := p.Trim().Size()
	return p.Kind() == game.TacTix && rule == game.Misere && max(rows, cols) <= 4
}

// Lines answers each unlike move of a lost position, as Explain does.
func Lines(v *tablebase.View, p game.Position, rule game.Rule) ([]Line, error) {
	moves := UnlikeMoves(p)
	lines := make([]Line, len(moves))
	for i, m := range moves {
		answer, err := explainAt(v, p.Play(m), rule)
		if err != nil {
			return nil, err
		}
		if answer.From.Empty() {
			answer.Kind = Lone
		}
		lines[i] = Line{m, answer}
	}
	return lines, nil
}

func explainAt(v *tablebase.View, p game.Position, rule game.Rule) (Why, error) {
	ranking, err := v.Rank(p, rule)
	if err != nil {
		return Why{}, err
	}
	return Explain(v, ranking)
}
