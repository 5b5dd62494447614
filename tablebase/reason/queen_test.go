package reason_test

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheQueensLossesHaveTheReasonsOfHerLesson(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		for _, rule := range rules {
			for heaps := 2; heaps <= game.MaxHeaps; heaps++ {
				for p := range Must(game.NewHeaps(game.Queen, make([]int, heaps)...)).All() {
					want := reason.Computed
					switch {
					case Must(v.Lookup(p, rule)).Win:
					case p.Empty():
						want = reason.Lone
					case heaps == 2 || heaps == 3 && slices.Contains(p.Heaps(), 0):
						want = reason.OnTheMap
					case heaps == 4 && rule == game.Normal:
						want = reason.Heaps
					}
					if got := reason.Of(p, rule).Kind; got != want {
						t.Fatalf("%v, %v: the reason is %v, want %v", p, rule, got, want)
					}
				}
			}
		}
	})
}
