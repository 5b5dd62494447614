package reason_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestBundlesPairOffLargestFirst(t *testing.T) {
	figure(t, "the bundles of 3, 4, 5 and 1", reason.Bundles([]int{3, 4, 5, 1}), "[{4 [1 2]} {2 [0]} {1 [0 2 3]}]")
	figure(t, "the bundles of 4", reason.Bundles([]int{4}), "[{4 [0]} {2 []} {1 []}]")
	figure(t, "the bundles of no heaps", reason.Bundles(nil), "[]")
}

func TestOptionsComeLeastFirst(t *testing.T) {
	options := map[string][][]int{}
	for _, s := range reason.Smalls {
		options[s.Name] = s.Options()
	}
	figure(t, "the options of the four", options["four"], "[[] [1] [1 1] [2] [1 2] [3]]")
	figure(t, "the options of the tee", options["tee"], "[[1] [1 1] [1 1 1] [3]]")
}

func TestCopyableMeansThatNoMoveMeetsItsTwin(t *testing.T) {
	for p := range Board("3x4").All() {
		trimmed := p.Trim()
		want := reason.Symmetric(trimmed)
		for _, m := range trimmed.Moves() {
			want = want && m.Taken().Bits()&m.Taken().Transform(game.HalfTurn).Bits() == 0
		}
		if reason.Copyable(p) != want {
			t.Fatalf("%v: Copyable gives %t", p, !want)
		}
	}
}

func TestAGroupOfFourIsSmallAndOneOfFiveIsNot(t *testing.T) {
	figure(t, "a square is small", reason.Of(Board("11/11"), game.Misere).AllSmall(), true)
	figure(t, "111/110 is small", reason.Of(Board("111/110"), game.Misere).AllSmall(), false)
}

func TestJSONAddsTheWhyToARanking(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for p, want := range map[game.Position]string{
			Board("111"):     `{"move":"a1-b1","position":"001","reason":"lone","groups":[{"position":"001","heaps":[1]}]}`,
			Board("11/11"):   `{"move":null,"position":"11/11","reason":"copycat","groups":[{"position":"11/11","heaps":[2,2]}]}`,
			Board("00"):      "null",
			game.Nim.Start(): "null",
		} {
			ranking := Must(v.Rank(p, game.Misere))
			got := Must(reason.JSON(v, ranking, reason.WithWhy))
			unclosed := strings.TrimSuffix(string(Must(json.Marshal(ranking))), "}")
			figure(t, "the JSON of "+p.String(), string(got), unclosed+`,"why":`+want+"}")
		}
	})
}

func TestTwinGroupsAreCopiedWhenTheLastPieceWins(t *testing.T) {
	kind := func(board string) reason.Kind { return reason.Of(Board(board), game.Normal).Kind }
	figure(t, "the reason of two like groups", kind("111/110/000/111/110"), reason.Twins)
	figure(t, "that of a group with no twin but itself", kind("01000/10111/00101/00111"), reason.OwnTwins)
}

func TestJSONGivesABoardsHeapWhenTheLastPieceWins(t *testing.T) {
	for side, heaps := range map[int]map[string]string{
		4: {"111/110": "null", "111/000/100": "2", "00": "0"},
		5: {"111/110": "5", "111001/110001": "7", "111111": "null", "3x4": "2"},
	} {
		View(t, side, func(v *tablebase.View) {
			for board, want := range heaps {
				ranking := Must(v.Rank(Board(board), game.Normal))
				_, got, _ := strings.Cut(string(Must(reason.JSON(v, ranking, reason.Plain))), `"heap":`)
				figure(t, "the heap of "+board, got, want+"}")
			}
		})
	}
}
