package play

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestExpertOpensEachUnlikeWayEquallyOften(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		full := game.TacTix.Start()
		moves := Must(Expert.Choices(v, full, game.Misere))
		shares, different := map[reason.Likeness]int{}, map[game.Move]bool{}
		for _, m := range moves {
			shares[reason.LikenessOf(full.Play(m))]++
			different[m] = true
		}
		for _, share := range shares {
			if want := len(moves) / 11; share != want {
				t.Errorf("an opening has %d of %d chances, want %d", share, len(moves), want)
			}
		}
		if len(shares) != 11 || len(different) != len(full.Moves()) {
			t.Errorf("Expert has %d unlike openings and %d in all, want 11 and every move", len(shares), len(different))
		}
		got, want := len(Must(Expert.Choices(v, full, game.Normal))), len(Must(ExpertMoves(v, full, game.Normal)))
		if got != want {
			t.Errorf("when the last piece wins, Expert has %d openings, want its %d best", got, want)
		}
	})
}
