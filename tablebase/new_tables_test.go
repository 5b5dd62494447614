package tablebase_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// scattered returns boards of a size with up to a dozen pieces, which a slow solver can manage.
func scattered(size string, n int) (boards []game.Position) {
	rng, full := rand.New(rand.NewPCG(21, 22)), Board(size)
	for len(boards) < n {
		if p := full.WithBits(rng.Uint64()); p.Pieces() <= 12 {
			boards = append(boards, p)
		}
	}
	return boards
}

func TestLongBoardsEqualTheSlowSolver(t *testing.T) {
	View(t, 5, func(v *tablebase.View) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			slow := slowSolver{rule == game.Misere, map[string]tablebase.Value{}}
			for _, size := range []string{"4x6", "6x4"} {
				for _, p := range append(scattered(size, 60), Board("2x6"), Board("6x1")) {
					ranking := Must(v.Rank(p, rule))
					if want := slow.solve(p.String()); ranking.Value != want {
						t.Fatalf("%v, %v: %+v, want %+v", p, rule, ranking.Value, want)
					}
					for _, m := range ranking.Moves {
						if reply := slow.solve(m.After.String()); m.Win == reply.Win || m.MovesLeft != reply.MovesLeft+1 {
							t.Fatalf("%v, %v: %v is %+v, but leaves %+v", p, rule, m.Move, m.Value, reply)
						}
					}
				}
			}
		}
	})
}

// slowHeapSize is the least size that no move leaves, by recursion on text.
func slowHeapSize(board string, known map[string]int) int {
	if size, ok := known[board]; ok {
		return size
	}
	left := map[int]bool{}
	for start := range board {
		for _, step := range []int{1, strings.Index(board+"/", "/") + 1} {
			after := []byte(board)
			for i := start; i < len(after) && after[i] == '1'; i += step {
				after[i] = '0'
				left[slowHeapSize(string(after), known)] = true
			}
		}
	}
	size := 0
	for left[size] {
		size++
	}
	known[board] = size
	return size
}

func TestHeapSizes(t *testing.T) {
	View(t, 5, func(v *tablebase.View) {
		want := map[game.Position]int{Board("111/110"): 5, Board("2x3"): 2, Board("3x3"): 1, Board("3x4"): 2}
		known := map[string]int{}
		for _, p := range scattered("5x5", 100) {
			want[p] = slowHeapSize(p.String(), known)
		}
		for p, size := range want {
			if got, ok, err := v.HeapSize(p); got != size || !ok || err != nil {
				t.Errorf("%v: size %d (known %t, error %v), want %d", p, got, ok, err, size)
			}
		}
		for _, p := range []game.Position{Board("1x6"), game.Nim.Start()} {
			if _, ok, _ := v.HeapSize(p); ok {
				t.Errorf("%v has a size in a table that cannot hold it", p)
			}
		}
	})
	View(t, 4, func(v *tablebase.View) {
		if _, ok, err := v.HeapSize(Board("11")); ok || err != nil {
			t.Errorf("a file without the table knows a size: %t, error %v", ok, err)
		}
	})
}
