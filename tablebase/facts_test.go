package tablebase_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// losses returns the losing positions of one shape.
func losses(v *tablebase.View, shape game.Position, rule game.Rule) (lost []game.Position) {
	for p := range shape.All() {
		if !Must(v.Lookup(p, rule)).Win {
			lost = append(lost, p)
		}
	}
	return lost
}

// The 4×4 figures are also those of UC Berkeley's GamesmanClassic.
func TestBoardFacts(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for size, want := range map[string]string{
			"2x2": "5 loss 3 0, 4 loss 4",
			"2x3": "13 win 4 3, 12 win 5",
			"2x4": "45 loss 7 0, 42 loss 8",
			"3x3": "89 win 6 7, 88 win 7",
			"3x4": "649 win 8 6, 640 win 9",
			"4x4": "8568 loss 15 0, 8380 loss 16",
		} {
			p := Board(size)
			misere, normal := Must(v.Rank(p, game.Misere)), Must(v.Rank(p, game.Normal))
			got := fmt.Sprintf("%d %s %d %d, %d %s %d",
				len(losses(v, p, game.Misere)), misere.Result(), misere.MovesLeft, len(misere.Winning()),
				len(losses(v, p, game.Normal)), normal.Result(), normal.MovesLeft)
			if got != want {
				t.Errorf("%s: losses, result, moves left and winning moves (misère, then normal) are %q, want %q", size, got, want)
			}
		}
	})
}

func TestFactsOf4x4(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		full := Board("4x4")
		byLength, count := make([]int, 16), map[string]int{}
		byRows := map[[4]int]map[bool]bool{}
		for p := range full.All() {
			value := Must(v.Lookup(p, game.Misere))
			byLength[value.MovesLeft]++
			var rows [4]int
			for _, s := range p.Squares() {
				rows[s.Row]++
			}
			slices.Sort(rows[:])
			if byRows[rows] == nil {
				byRows[rows] = map[bool]bool{}
			}
			byRows[rows][value.Win] = true
			mirrored := !p.Empty() && p.Transform(game.HalfTurn) == p
			for fact, holds := range map[string]bool{
				"classes":                p.Canonical() == p,
				"lost classes":           p.Canonical() == p && !value.Win,
				"isolated":               !p.Empty() && len(p.Moves()) == p.Pieces(),
				"mirrored, lost":         mirrored && !value.Win,
				"mirrored, lost, normal": mirrored && !Must(v.Lookup(p, game.Normal)).Win,
			} {
				if holds {
					count[fact]++
				}
			}
		}
		for _, results := range byRows {
			count["row counts with both results"] += len(results) - 1
		}
		for _, m := range full.Moves() {
			copied := full.WithBits(full.Play(m).Bits() &^ m.Taken().Transform(game.HalfTurn).Bits())
			if Must(v.Lookup(copied, game.Misere)).Win {
				count["openings that beat the copy"]++
			}
		}
		const want = "[1 16 700 435 10429 3970 32726 2756 10640 1240 2412 142 56 8 4 1] " +
			"map[classes:8548 isolated:1233 lost classes:1197 mirrored, lost:200 mirrored, lost, normal:255 " +
			"openings that beat the copy:8 row counts with both results:43]"
		if got := fmt.Sprint(byLength, count); got != want {
			t.Errorf("the positions by moves left, and the counts, are\n%s\nwant\n%s", got, want)
		}
	})
}

func TestNimFollowsBoutonsRule(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for heaps := 1; heaps <= game.MaxHeaps; heaps++ {
			for p := range Must(game.NewHeaps(game.Nim, make([]int, heaps)...)).All() {
				sum := 0
				for _, n := range p.Heaps() {
					sum ^= n
				}
				for _, rule := range rules {
					twist := rule == game.Misere && slices.Max(p.Heaps()) <= 1
					if want := (sum != 0) != twist; Must(v.Lookup(p, rule)).Win != want {
						t.Fatalf("%v, %v: want win %t", p, rule, want)
					}
				}
			}
		}
	})
}

func TestQueensHomeFacts(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		lost := func(kind game.Kind, heaps int, rule game.Rule) (texts []string) {
			for _, p := range losses(v, Must(game.NewHeaps(kind, make([]int, heaps)...)), rule) {
				if heaps > 2 || slices.IsSorted(p.Heaps()) {
					texts = append(texts, p.String())
				}
			}
			return texts
		}
		three := lost(game.Queen, 3, game.Normal)
		for _, c := range []struct {
			fact      string
			got, want any
		}{
			{"losses of two heaps", fmt.Sprint(lost(game.Queen, 2, game.Normal)), "[0,0 1,2 3,5 4,7 6,10 8,13 9,15]"},
			{"misère losses of two heaps", fmt.Sprint(lost(game.Queen, 2, game.Misere)), "[0,1 2,2 3,5 4,7 6,10 8,13 9,15]"},
			{"losses of three heaps", len(three), 190},
			{"1,1,1 loses", slices.Contains(three, "1,1,1"), true},
			{"1,3,4 loses", slices.Contains(three, "1,3,4"), true},
			{"misère losses of three heaps", len(lost(game.Queen, 3, game.Misere)), 184},
			{"losses of four heaps", len(lost(game.Queen, 4, game.Normal)), 4096},
			{"misère losses of four heaps", len(lost(game.Queen, 4, game.Misere)), 3166},
			{"four heaps lose as in Nim", slices.Equal(lost(game.Queen, 4, game.Normal), lost(game.Nim, 4, game.Normal)), true},
		} {
			if c.got != c.want {
				t.Errorf("%s: %v, want %v", c.fact, c.got, c.want)
			}
		}
	})
}

func TestFactsOf5x5(t *testing.T) {
	View(t, 5, func(v *tablebase.View) {
		misere, normal := Must(v.Rank(Board("5x5"), game.Misere)), Must(v.Lookup(Board("5x5"), game.Normal))
		if misere.Value != (tablebase.Value{Win: true, MovesLeft: 18}) || len(misere.Winning()) != 5 {
			t.Errorf("in misère play the full board is %+v by %v, want a win in 18 and 5 winning moves",
				misere.Value, misere.Winning())
		}
		if normal != (tablebase.Value{Win: true, MovesLeft: 19}) {
			t.Errorf("in normal play the full board is %+v, want a win in 19", normal)
		}
	})
}
