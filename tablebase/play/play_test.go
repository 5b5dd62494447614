package play_test

import (
	"errors"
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
		g = g.Play(Must(notation.ParseMove(g.Now(), text)))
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
			if line := Must(play.BestLine(v, r)); len(line.Moves) != r.MovesLeft {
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
		walk := func(step func(play.Game) (play.Game, bool), from int) string {
			var stops []int
			for next, ok := step(g.Rewind(from)); ok; next, ok = step(next) {
				stops = append(stops, next.At())
			}
			return fmt.Sprint(stops)
		}
		if undo, redo := walk(play.Game.Undo, 4), walk(play.Game.Redo, 0); undo != c.undo || redo != c.redo {
			t.Errorf("%+v: undo %s, redo %s", c.game, undo, redo)
		}
	}
}

func TestReviewMarksSlips(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		g := played(play.Game{Start: Board("1111")}, "a1", "b1", "c1", "d1")
		review := Must(g.Review(v))
		got := fmt.Sprint(review.Leaders)
		for _, s := range review.Slips {
			got += fmt.Sprintf("; %d: %s took %v, not %v", s.Number, s.By, s.Move, s.Better.Move)
		}
		const want = "[you computer you you you]; 1: you took a1, not a1-c1; 2: computer took b1, not b1-c1"
		if got != want {
			t.Errorf("the review is %s, want %s", got, want)
		}
	})
}

func TestWinner(t *testing.T) {
	for _, c := range []struct {
		game play.Game
		want play.Seat
	}{
		{play.Game{Opponent: play.Expert}, play.You},
		{play.Game{Opponent: play.Expert, ComputerFirst: true}, play.Computer},
		{play.Game{Opponent: play.Expert, Rule: game.Normal}, play.Computer},
		{play.Game{Opponent: play.Human}, play.First},
		{play.Game{Opponent: play.Human, Rule: game.Normal}, play.Second},
	} {
		c.game.Start = Board("11")
		g := played(c.game, "a1", "b1")
		if winner, over := g.Winner(); winner != c.want || !over {
			t.Errorf("%+v: the winner is %q, want %q", c.game, winner, c.want)
		}
		if _, over := g.Rewind(1).Winner(); over {
			t.Errorf("%+v is over with its last move undone", c.game)
		}
	}
}

func TestLastAndFinishedLookEitherSideOfTheCursor(t *testing.T) {
	g := played(play.Game{Start: Board("11")}, "a1", "b1")
	for n := range 3 {
		if last, ok := g.Rewind(n).Last(); ok != (n > 0) || ok && last != g.Moves[n-1] {
			t.Errorf("after %d moves the last is %v, %t", n, last, ok)
		}
		if !g.Rewind(n).Finished() {
			t.Errorf("the game is unfinished with its cursor after %d moves", n)
		}
	}
	if g.Rewind(1).Play().Finished() || (play.Game{Start: Board("00")}).Finished() {
		t.Error("a game that no move has ended is finished")
	}
}

func TestANewMoveReplacesTheUndoneOnes(t *testing.T) {
	g := played(play.Game{Start: Board("1111")}, "a1", "b1", "c1")
	branch := played(g.Rewind(1), "d1")
	if got := fmt.Sprint(g.Moves, branch.Moves, branch.At()); got != "[a1 b1 c1] [a1 d1] 2" {
		t.Errorf("the game, its branch and the branch's cursor are %s", got)
	}
}

func TestWhoeverCallsTheComputerKeepsTheTurn(t *testing.T) {
	g := played(play.Game{Start: Board("1111"), Opponent: play.Human}, "a1", "b1")
	for n := range 3 {
		if g.Rewind(n).Against(play.Expert).ComputersTurn() {
			t.Errorf("after %d moves, the computer takes the turn", n)
		}
	}
}

func TestWhoPlayedAFinishedGameNeverChanges(t *testing.T) {
	finished := played(play.Game{Start: Board("1111"), Opponent: play.Expert}, "a1", "b1-c1", "d1")
	for n := range len(finished.Moves) + 1 {
		for _, o := range play.Opponents {
			if g := finished.Rewind(n).Against(o); g.Finished() {
				t.Errorf("after %d moves, %s is given the finished game %v", n, o, g.Moves)
			}
		}
	}
}

func TestWhoMayBegin(t *testing.T) {
	mine := play.Game{Start: Board("1111"), Opponent: play.Expert}
	its, _ := mine.Begin(true)
	for name, c := range map[string]struct {
		game         play.Game
		me, computer bool
	}{
		"at the start":           {mine, false, true},
		"after its first move":   {played(its, "a1"), true, false},
		"in mid-game":            {played(its, "a1", "b1"), false, false},
		"with every move undone": {played(mine, "a1", "b1").Rewind(0), false, true},
		"at the end":             {played(mine, "a1-d1"), true, true},
		"between two people":     {mine.Against(play.Human), false, false},
	} {
		_, me := c.game.Begin(false)
		_, computer := c.game.Begin(true)
		if me != c.me || computer != c.computer {
			t.Errorf("%s: I may begin %t, the computer %t; want %t, %t", name, me, computer, c.me, c.computer)
		}
	}
}

func TestStep(t *testing.T) {
	start := play.Game{Start: Board("1111"), Opponent: play.Expert}
	move := func(selection string) play.Input { return play.Input{Move: true, Selection: Board(selection)} }
	View(t, 4, func(v *tablebase.View) {
		for name, c := range map[string]struct {
			game    play.Game
			input   play.Input
			moves   string
			illegal error
		}{
			"nothing asked":           {start, play.Input{}, "[]", nil},
			"a run":                   {start, move("0110"), "[b1-c1]", nil},
			"a gap":                   {start, move("1010"), "[]", game.ErrGap},
			"nothing selected":        {start, move("0000"), "[]", game.ErrNothing},
			"the computer's turn":     {played(start, "a1-c1"), play.Input{}, "[a1-c1 d1]", nil},
			"the computer waits":      {played(start, "a1-c1"), play.Input{Wait: true}, "[a1-c1]", nil},
			"Move ends its wait":      {played(start, "a1-c1"), play.Input{Wait: true, Move: true}, "[a1-c1 d1]", nil},
			"a selection out of turn": {played(start, "a1-c1"), move("1000"), "[a1-c1 d1]", nil},
			"after the end":           {played(start, "a1-d1"), move("1000"), "[a1-d1]", nil},
		} {
			next, moved, err := c.game.Step(v, c.input)
			if fmt.Sprint(next.Moves) != c.moves || moved != (next.At() > c.game.At()) || !errors.Is(err, c.illegal) {
				t.Errorf("%s: moves %v, moved %t, error %v; want moves %s, error %v",
					name, next.Moves, moved, err, c.moves, c.illegal)
			}
		}

		if next, changed, err := start.StepOrHandOver(v, move("0000")); !changed || !next.ComputersTurn() || err != nil {
			t.Errorf("Move with nothing selected does not let the computer begin: %+v, %v", next, err)
		}
		for _, g := range []play.Game{played(start, "a1", "b1"), played(start, "a1", "b1", "c1").Rewind(2), start.Against(play.Human)} {
			if _, _, err := g.StepOrHandOver(v, move("0000")); !errors.Is(err, game.ErrNothing) {
				t.Errorf("%+v: Move with nothing selected gives %v", g, err)
			}
		}
	})
}
