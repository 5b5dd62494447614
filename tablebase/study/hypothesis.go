// Package study asks the tablebase the questions that a class does: it grades
// exercises, tests hypotheses, sets puzzles and worksheets, and draws up the atlas.
// It is a part of the site, and not for import.
package study

import (
	"fmt"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// Limits of a hypothesis.
const (
	MaxConditions = 8
	MaxSide       = 4
	maxExamples   = 12
)

// ErrManyConditions is for a hypothesis with too many.
var ErrManyConditions = fmt.Errorf("a hypothesis has at most %d conditions", MaxConditions)

// A Hypothesis says who wins wherever all its conditions hold.
type Hypothesis struct {
	If    []Condition
	Win   bool          // the player to move
	Board game.Position // any of the size meant, at most MaxSide each way
	Rule  game.Rule
}

// A Finding is what came of testing a hypothesis on every position with a piece.
type Finding struct {
	Matching, Failing int
	Counterexamples   []game.Position // fewest pieces first, no two the same by symmetry
}

// Test tries the hypothesis on every position of its board.
func (h Hypothesis) Test(v *tablebase.View) (Finding, error) {
	var f Finding
	var failing [MaxSide*MaxSide + 1][]game.Position // by number of pieces
	all, i := measuresOf(h.Board), -1
	for p := range h.Board.All() {
		i++
		if p.Empty() || !all[i].meets(h.If) {
			continue
		}
		value, err := v.Lookup(p, h.Rule)
		if err != nil {
			return Finding{}, err
		}
		f.Matching++
		if value.Win != h.Win {
			f.Failing++
			failing[p.Pieces()] = append(failing[p.Pieces()], p)
		}
	}
	for _, equals := range failing {
		f.Counterexamples = append(f.Counterexamples, varied(equals, maxExamples-len(f.Counterexamples))...)
	}
	return f, nil
}

// varied picks up to n boards that are not turns or flips of each other. One
// that is only a shift of another comes last, as it teaches nothing new.
func varied(boards []game.Position, n int) []game.Position {
	var fresh, shifted []game.Position
	classes, shapes := map[game.Position]bool{}, map[game.Position]bool{}
	for _, p := range boards {
		switch {
		case len(fresh) == n:
			return fresh
		case !shapes[reason.Shape(p)]:
			fresh = append(fresh, p)
		case !classes[p.Canonical()]:
			shifted = append(shifted, p)
		}
		classes[p.Canonical()], shapes[reason.Shape(p)] = true, true
	}
	return append(fresh, shifted[:min(len(shifted), n-len(fresh))]...)
}
