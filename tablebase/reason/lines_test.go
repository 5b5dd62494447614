package reason_test

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestLinesAnswerEveryUnlikeMove(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		for _, p := range slices.Concat(sample("4x4", 100), sample("5x5", 50), []game.Position{Board("1")}) {
			for _, rule := range rules {
				if !Must(v.Lookup(p, rule)).Win {
					checkLines(t, v, p, rule)
				}
			}
		}
		queen := Must(game.NewHeaps(game.Queen, 3, 5))
		figure(t, "lines of Queen's Home from 3,5", len(Must(reason.Lines(v, queen, game.Normal))), len(queen.Moves()))
	})
}

func checkLines(t *testing.T, v *tablebase.View, p game.Position, rule game.Rule) {
	unanswered := map[string]bool{}
	for _, m := range p.Moves() {
		unanswered[slowLikeness(p.Play(m))] = true
	}
	for _, line := range Must(reason.Lines(v, p, rule)) {
		tried, answer := p.Play(line.Move), line.Answer
		if !unanswered[slowLikeness(tried)] || line.TakesLast() != tried.Empty() {
			t.Fatalf("%v, %v: %+v is no new case", p, rule, line)
		}
		delete(unanswered, slowLikeness(tried))
		if !line.TakesLast() && (answer.Position != tried.Play(answer.Move) ||
			Must(v.Lookup(answer.Position, rule)).Win || answer.Kind != explain(t, v, tried, rule)) {
			t.Fatalf("%v, %v: %+v does not leave the simplest loss", p, rule, line)
		}
	}
	figure(t, "unanswered moves of "+p.String(), len(unanswered), 0)
}

func TestEveryLossOfFourByFourHasAShallowProof(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		losses := map[reason.Likeness]game.Position{}
		for p := range full.All() {
			if !Must(v.Lookup(p, game.Misere)).Win {
				losses[reason.LikenessOf(p)] = p
			}
		}
		figure(t, "unlike losses", len(losses), 297)

		// Each round finds the losses whose every move can be answered by one from an earlier round.
		depths, counts := map[reason.Likeness]int{}, make([]int, reason.MaxDepth+1)
		least := func(won game.Position) int {
			least := len(counts)
			for _, m := range won.Moves() {
				if depth, ok := depths[reason.LikenessOf(won.Play(m))]; ok {
					least = min(least, depth)
				}
			}
			return least
		}
		for round := range counts {
			for likeness, p := range losses {
				_, done := depths[likeness]
				tooDeep := func(m game.Move) bool { return least(p.Play(m)) >= round }
				if !done && (reason.Of(p, game.Misere).Kind != reason.Computed || !slices.ContainsFunc(p.Moves(), tooDeep)) {
					depths[likeness] = round
					counts[round]++
				}
			}
		}
		figure(t, "unlike losses with no short reason", len(losses)-counts[0], 211)
		figure(t, "those of each depth", counts[1:], "[115 80 15 1]")

		for _, p := range losses {
			for _, line := range Must(reason.Lines(v, p, game.Misere)) {
				got := depths[reason.LikenessOf(line.Answer.Position)]
				if want := least(line.Answer.From); !line.TakesLast() && got != want {
					t.Fatalf("%v: the answer to %v leaves a proof of depth %d, want %d", p, line.Move, got, want)
				}
			}
		}
	})
}

func TestACaseIsTurnedLikeTheBoard(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Concat(reason.FourByFour.Cases(), reason.FiveByFive.Cases()) {
		for s := range game.Symmetry(8) {
			p := c.Position.Transform(s)
			figure(t, "a turned case", c.TurnedLike(p).Position.Trim(), p.Trim())
		}
	}
	for p := range full.All() {
		if c := reason.FourByFour.CaseLike(p); c != nil {
			groups := c.TurnedLike(p).Position.Groups()
			if !slices.ContainsFunc(p.Groups(), func(g game.Position) bool {
				facesAlike := func(h game.Position) bool { return h.Trim() == g.Trim() }
				return g.Pieces() == largest(p) && slices.ContainsFunc(groups, facesAlike)
			}) {
				t.Fatalf("the largest group of %v faces another way in %v", p, c.TurnedLike(p).Position)
			}
		}
	}
}
