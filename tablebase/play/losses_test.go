package play_test

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheLossesNearAPositionJudgeEachMove(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			for p := range game.TacTix.Start().All() {
				losses := Must(play.LossesNear(v, p, rule))
				if i := slices.IndexFunc(losses, func(q game.Position) bool { return Must(v.Lookup(q, rule)).Win }); i >= 0 {
					t.Fatalf("near %v, %v, the win %v is listed", p, rule, losses[i])
				}
				for _, m := range Must(v.Rank(p, rule)).Moves {
					if slices.Contains(losses, m.After) != m.Win {
						t.Fatalf("near %v, %v, the list misjudges %v", p, rule, m.Move)
					}
				}
			}
		}
	})
}
