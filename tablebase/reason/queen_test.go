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
		for heaps, kind := range map[int]reason.Kind{2: reason.OnTheMap, 3: reason.OnTheMap, 4: reason.Heaps} {
			for p := range Must(game.NewHeaps(game.Queen, make([]int, heaps)...)).All() {
				want := kind
				if Must(v.Lookup(p, game.Normal)).Win || heaps == 3 && !slices.Contains(p.Heaps(), 0) {
					want = reason.Computed
				}
				normal, misere := reason.Of(p, game.Normal).Kind, reason.Of(p, game.Misere).Kind
				if normal != want || misere != reason.Computed {
					t.Fatalf("%v has the reasons %v and %v, want %v when the last piece wins and none when it loses",
						p, normal, misere, want)
				}
			}
		}
	})
}
