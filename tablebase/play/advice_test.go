package play_test

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestAHintWinsOrHoldsOutLongest(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			for p := range Board("3x3").All() {
				if p.Empty() {
					continue
				}
				hint, ranking := Must(play.Game{Start: p, Rule: rule}.Hint(v)), Must(v.Rank(p, rule))
				after := Must(v.Lookup(p.Play(hint.Move), rule))
				switch {
				case hint.Why.From != p || hint.Why.Win != ranking.Win:
					t.Fatalf("%v, %v: the hint explains %+v", p, rule, hint.Why)
				case ranking.Win && (after.Win || hint.Move != Must(reason.Explain(v, ranking)).Move):
					t.Fatalf("%v, %v: the hint %v is not the win with the simplest reason", p, rule, hint.Move)
				case !ranking.Win && after.MovesLeft != ranking.MovesLeft-1:
					t.Fatalf("%v, %v: the hint %v leaves %d of %d moves", p, rule, hint.Move, after.MovesLeft, ranking.MovesLeft)
				}
			}
		}
	})
}

// The pages tell the pupil of the six pieces.
func TestLearnerIsAnExpertFromSixPiecesOn(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for p := range Board("3x3").All() {
			want := p.Moves()
			if p.Pieces() <= 6 {
				want = Must(play.ExpertMoves(v, p, game.Misere))
			}
			if got := Must(play.Learner.Choices(v, p, game.Misere)); !slices.Equal(got, want) {
				t.Fatalf("in %v Learner chooses among %v, want %v", p, got, want)
			}
		}
	})
}
