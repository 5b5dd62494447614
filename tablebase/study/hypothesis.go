// Package study asks the tablebase the questions that a class does: it grades
// exercises, tests hypotheses, sets puzzles and worksheets, and draws up the atlas.
// It is a part of the site, and not for import.
package study

import (
	"fmt"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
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
	Counterexamples   []game.Position // fewest pieces first, no two alike
}

// Test tries the hypothesis on every position of its board.
func (h Hypothesis) Test(v *tablebase.View) (Finding, error) {
	var f Finding
	var failing [MaxSide*MaxSide + 1][]game.Position // by number of pieces
	for p := range h.Board.All() {
		if p.Empty() || !meets(p, h.If) {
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
		for _, alike := range lookalikesOf(equals) {
			if f.Counterexamples = append(f.Counterexamples, alike.placements[0]); len(f.Counterexamples) == maxExamples {
				return f, nil
			}
		}
	}
	return f, nil
}
