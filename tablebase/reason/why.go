package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Why explains a verdict: a loss by its reason, and a win by a move and the
// reason that what it leaves is lost.
type Why struct {
	From game.Position // the position that is explained
	Win  bool
	Move game.Move // if it is a win
	Reason
}

// Explain explains a verdict. Of the winning moves it names the easiest, and of
// those the first in the ranking. A finished game has no move to name.
func Explain(v *tablebase.View, r tablebase.Ranking) (Why, error) {
	if !r.Win || r.Position.Empty() {
		lost, err := Of(r.Position, r.Rule).Sized(v)
		return Why{From: r.Position, Reason: lost}, err
	}
	var best Why
	for i, m := range r.Winning() {
		why := After(r.Position, r.Rule, m.Move)
		var err error
		why.Reason, err = why.Sized(v)
		if err != nil {
			return Why{}, err
		}
		if i == 0 || why.effort() < best.effort() {
			best = why
		}
	}
	return best, nil
}

// After explains a win by a move that is known to win.
func After(p game.Position, rule game.Rule, m game.Move) Why {
	return Why{From: p, Win: true, Move: m, Reason: Of(p.Play(m), rule)}
}

// effort orders winning moves. The plain rule comes first: stop if that wins, and else copy. The copy is the least
// move that leaves the board symmetric, so it is known from the position alone, whatever moves led there.
// The other moves go by their kinds.
func (w Why) effort() int {
	const stop, copying, step = -100, -50, 4
	taken, effort := w.Move.Taken(), step*int(w.Kind)
	isSymmetric := taken.Kind() == game.TacTix && Symmetric(w.Position)
	switch {
	case w.Kind == Lone && (w.Rule == game.Misere || w.Position.Empty()):
		return stop
	case isSymmetric && (w.Kind == Lone || w.Kind.Copies()):
		return copying + taken.Pieces()
	case isSymmetric && !Shallow(w.Position, w.Rule): // there the ranking alone keeps a proof within MaxDepth
		return effort - 1
	case w.Risky():
		return step*int(Heaps) + 1
	case w.Kind == Heaps && slices.Contains(taken.Heaps(), taken.Pieces()): // the queen has moves that Nim lacks
		return effort - 1
	}
	return effort
}
