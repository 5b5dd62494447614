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

		short := 0
		for _, p := range losses {
			if reason.Of(p, game.Misere).Kind != reason.Computed {
				short++
			}
		}
		figure(t, "unlike losses with no short reason", len(losses)-short, 211)

		depths := map[game.Position]int{}
		var depth func(p game.Position) int
		depth = func(p game.Position) int {
			if _, known := depths[p]; !known && !p.Empty() && reason.Of(p, game.Misere).Kind == reason.Computed {
				for _, line := range Must(reason.Lines(v, p, game.Misere)) {
					depths[p] = max(depths[p], 1+depth(line.Answer.Position))
				}
			}
			return depths[p]
		}
		deepest := 0
		for _, size := range []string{"4x4", "3x4", "4x3", "3x3"} { // which move is a copy depends on the size
			for p := range Board(size).All() {
				if !Must(v.Lookup(p, game.Misere)).Win {
					deepest = max(deepest, depth(p))
				}
			}
		}
		figure(t, "the deepest proof", deepest, reason.MaxDepth)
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
