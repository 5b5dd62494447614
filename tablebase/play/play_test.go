package play_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func played(g play.Game, moves ...string) play.Game {
	for _, text := range moves {
		g.Moves = append(g.Moves, Must(notation.ParseMove(g.Position(len(g.Moves)), text)))
	}
	return g
}

// The outcome is found by playing on, not from the stored values: whichever of
// its moves Expert picks, and whatever the reply, Expert must end up the winner.
func TestExpertWinsAgainstEveryDefence(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			beatsAll := map[game.Position]bool{} // with Expert to move
			doomed := map[game.Position]bool{}   // with Expert's opponent to move
			for p := range Board("4x4").All() {
				if p.Empty() {
					beatsAll[p], doomed[p] = rule == game.Misere, rule == game.Normal
					continue
				}
				doomed[p] = !slices.ContainsFunc(p.Moves(), func(m game.Move) bool { return !beatsAll[p.Play(m)] })
				if !Must(v.Lookup(p, rule)).Win {
					continue
				}
				choices := Must(play.ExpertMoves(v, p, rule))
				if len(choices) == 0 || slices.ContainsFunc(choices, func(m game.Move) bool { return !doomed[p.Play(m)] }) {
					t.Fatalf("%v: Expert can be beaten from %v, choosing among %v", rule, p, choices)
				}
				beatsAll[p] = true
			}
		}
	})
}

func TestLostExpertDragsAndLeavesFewWins(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for p := range Board("3x4").All() {
			r := Must(v.Rank(p, game.Misere))
			if r.Win {
				continue
			}
			replies := map[game.Move]int{}
			for _, m := range r.Moves {
				if m.MovesLeft == r.MovesLeft {
					replies[m.Move] = len(Must(v.Rank(m.After, game.Misere)).Winning())
				}
			}
			for _, chosen := range Must(play.ExpertMoves(v, p, game.Misere)) {
				for other, n := range replies {
					if mine, longest := replies[chosen]; !longest || n < mine {
						t.Fatalf("in %v Expert would play %v, not %v", p, chosen, other)
					}
				}
			}
		}
	})
}

func TestOpponents(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		// In 200 tries, a random choice misses one of these few moves less than once in a million.
		tries := func(o play.Opponent, board string) (different int, errs bool) {
			p, seen := Board(board), map[game.Move]bool{}
			for range 200 {
				m := Must(o.Choose(v, p, game.Misere))
				seen[m] = true
				errs = errs || Must(v.Lookup(p.Play(m), game.Misere)).Win
			}
			return len(seen), errs
		}
		for _, c := range []struct {
			opponent play.Opponent
			board    string
			errs     bool
		}{
			{play.Beginner, "111", true}, {play.Learner, "3x3", true},
			{play.Learner, "2x3", false}, {play.Expert, "3x3", false}, {play.Expert, "111", false},
		} {
			if different, errs := tries(c.opponent, c.board); errs != c.errs || c.board == "111" && different < 2 {
				t.Errorf("%s on %s: %d different moves, errs %t", c.opponent, c.board, different, errs)
			}
		}
	})
}

func TestBestLineIsAsLongAsTheVerdictSays(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for p := range Board("3x3").All() {
			r := Must(v.Rank(p, game.Misere))
			if line := Must(play.BestLine(v, r)); len(line) != r.MovesLeft {
				t.Fatalf("%v: line %v, but %d moves left", p, line, r.MovesLeft)
			}
		}
	})
}

func TestUndoAndRedoStopAtAPersonsTurn(t *testing.T) {
	for _, c := range []struct {
		game       play.Game
		undo, redo string
	}{
		{play.Game{Opponent: play.Human}, "[3 2 1 0]", "[1 2 3 4]"},
		{play.Game{Opponent: play.Expert}, "[2 0]", "[2 4]"},
		{play.Game{Opponent: play.Expert, ComputerFirst: true}, "[3 1]", "[1 3 4]"},
	} {
		c.game.Start = Board("2x2")
		g := played(c.game, "a1", "b1", "a2", "b2")
		walk := func(step func(int) (int, bool), from int) string {
			var stops []int
			for n, ok := step(from); ok; n, ok = step(n) {
				stops = append(stops, n)
			}
			return fmt.Sprint(stops)
		}
		if undo, redo := walk(g.Undo, 4), walk(g.Redo, 0); undo != c.undo || redo != c.redo {
			t.Errorf("%+v: undo %s, redo %s", c.game, undo, redo)
		}
	}
}

func TestReviewMarksSlips(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		g := played(play.Game{Start: Board("1111")}, "a1", "b1", "c1", "d1")
		const want = "[{0 false } {1 true a1-c1} {0 true b1-c1} {0 false } {0 false }]"
		if got := fmt.Sprint(Must(play.Review(v, g))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if winner, over := g.Winner(4); winner != 0 || !over {
			t.Errorf("winner %d, over %t", winner, over)
		}
	})
}
