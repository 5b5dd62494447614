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

// Lines answers each unlike move of a lost position so as to leave the simplest reason.
// If no answer leaves a short one and the position is Shallow, it takes the shallowest proof.
func Lines(v *tablebase.View, p game.Position, rule game.Rule) ([]Line, error) {
	return prover{v, rule, Shallow(p, rule), map[Likeness]int{}}.lines(p)
}

type prover struct {
	view    *tablebase.View
	rule    game.Rule
	shallow bool
	depths  map[Likeness]int // of the losses met so far, which many lines share
}

func (pr prover) lines(p game.Position) ([]Line, error) {
	moves := UnlikeMoves(p)
	lines := make([]Line, len(moves))
	for i, m := range moves {
		answer, _, err := pr.answer(p.Play(m))
		if err != nil {
			return nil, err
		}
		lines[i] = Line{m, answer}
	}
	return lines, nil
}

// answer explains a won position, and gives the depth of what its move leaves.
func (pr prover) answer(p game.Position) (best Why, least int, err error) {
	if p.Empty() {
		return Why{From: p, Reason: Reason{Kind: Lone, Position: p, Rule: pr.rule}}, 0, nil
	}
	ranking, err := pr.view.Rank(p, pr.rule)
	if err != nil {
		return Why{}, 0, err
	}
	best, err = Explain(pr.view, ranking)
	if err != nil || best.Kind != Computed || !pr.shallow {
		return best, 0, err
	}
	for i, m := range ranking.Winning() {
		depth, err := pr.depth(m.After)
		if err != nil {
			return Why{}, 0, err
		}
		if i == 0 || depth < least {
			best, least = After(p, pr.rule, m.Move), depth
		}
		if least == 1 {
			break
		}
	}
	return best, least, nil
}

// depth returns how many steps lead to short reasons from a loss that has none.
func (pr prover) depth(p game.Position) (int, error) {
	likeness := LikenessOf(p)
	if depth, known := pr.depths[likeness]; known {
		return depth, nil
	}
	deepest := 0
	for _, m := range UnlikeMoves(p) {
		_, depth, err := pr.answer(p.Play(m))
		if err != nil {
			return 0, err
		}
		deepest = max(deepest, depth)
	}
	pr.depths[likeness] = deepest + 1
	return deepest + 1, nil
}
