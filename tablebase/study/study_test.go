package study_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func hypothesis(size string, win bool, conditions string) study.Hypothesis {
	h := study.Hypothesis{Board: Board(size), Win: win}
	for text := range strings.FieldsSeq(conditions) {
		h.If = append(h.If, Must(study.ParseCondition(text)))
	}
	return h
}

func TestFindings(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, c := range []struct{ size, conditions, want string }{
			{"4x4", "isolated pieces:even", "{617 0 []}"},
			{"4x4", "isolated not:isolated", "{0 0 []}"},
			{"2x2", "", "{15 5 [10/00 11/11]}"},
			{"1x3", "not:pieces:2", "{4 3 [100 010]}"},
		} {
			if got := fmt.Sprint(Must(hypothesis(c.size, true, c.conditions).Test(v))); got != c.want {
				t.Errorf("%s %s: %s, want %s", c.size, c.conditions, got, c.want)
			}
		}
	})
}

func TestCounterexamplesAreTheSmallestAndDifferent(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		h := hypothesis("4x4", false, "row-nim-sum:0")
		smallest := map[game.Position]int{} // of each class that fails
		for p := range h.Board.All() {
			if !p.Empty() && describe(p)["row-nim-sum"] == 0 && Must(v.Lookup(p, game.Misere)).Win {
				smallest[p.Canonical()] = p.Pieces()
			}
		}
		found := Must(h.Test(v)).Counterexamples
		for i, p := range found {
			if smallest[p.Canonical()] == 0 || describe(p)["row-nim-sum"] != 0 || p.Pieces() < found[max(i-1, 0)].Pieces() {
				t.Errorf("%v is out of place in %v", p, found)
			}
			delete(smallest, p.Canonical())
		}
		for p, pieces := range smallest {
			if len(found) != 12 || pieces < found[11].Pieces() {
				t.Fatalf("%v is missing from %v", p, found)
			}
		}
	})
}

func TestBadConditions(t *testing.T) {
	for text := range strings.FieldsSeq("x pieces pieces: pieces:-1 pieces:6-3 pieces:100 pieces:1-2-3 isolated:2 not:not:isolated symmetric symmetric:round not:") {
		if c, err := study.ParseCondition(text); err == nil {
			t.Errorf("%s was read as %v", text, c)
		}
	}
}

func FuzzParseCondition(f *testing.F) {
	for text := range strings.FieldsSeq("isolated not:pieces:3-6 groups:even symmetric:diagonal row-nim-sum:0 largest-group:0-99") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := study.ParseCondition(text); err == nil && c.String() != text {
			t.Errorf("%q was read as %v", text, c)
		}
	})
}

func TestEveryPuzzleFitsItsLevel(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		rng := rand.New(rand.NewPCG(5, 6))
		for i, pool := range Must(study.Pools(v)) {
			level := study.Levels[i]
			for _, p := range pool.All() {
				r := Must(v.Rank(p.Position, game.Misere))
				if n := len(r.Winning()); r.MovesLeft < level.Shortest || r.MovesLeft > level.Longest || n > level.MostWinning || r.Win != (p.Question == study.Find) {
					t.Fatalf("level %d has %v: %+v with %d winning moves", i+1, p, r.Value, n)
				}
			}
			losses := func(puzzles []study.Exercise) (n int) {
				for _, p := range puzzles {
					if !Must(v.Lookup(p.Position, game.Misere)).Win {
						n++
					}
				}
				return n
			}
			var sides, finds []study.Exercise
			for range 2000 {
				sides, finds = append(sides, pool.Draw(rng, study.Side)), append(finds, pool.Draw(rng, study.Find))
			}
			if n, sheet := losses(sides), pool.Deal(rng, 48); n < 920 || n > 1080 || losses(finds) > 0 || losses(sheet) != 12 {
				t.Errorf("level %d: losses are %d of 2000 sides, %d finds, %d of a sheet's 24 sides", i+1, n, losses(finds), losses(sheet))
			}
			t.Logf("level %d has %d shapes", i+1, len(pool.All()))
		}
	})
}

func TestAtlas(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		a := Must(study.Survey(v, game.Misere))
		got := fmt.Sprint(len(slices.Concat(a.Classes...)), a.Lengths, a.Longest[0], a.Losses[:4])
		const want = "1197 [1 16 700 435 10429 3970 32726 2756 10640 1240 2412 142 56 8 4 1] {1111/1111/1111/1111 {false 15}} [0 16 0 276]"
		if got != want {
			t.Errorf("got %s", got)
		}
	})
}

func TestOpeningsAreAnsweredByWins(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		var uncopied []string
		for _, o := range Must(study.Openings(v, Board("4x4"), game.Misere)) {
			if Must(v.Lookup(Board("4x4").Play(o.Move).Play(o.Reply), game.Misere)).Win {
				t.Errorf("%v does not beat %v", o.Reply, o.Move)
			}
			if !o.Copy {
				uncopied = append(uncopied, o.Move.String())
			}
		}
		if fmt.Sprint(uncopied) != "[b1-b2]" {
			t.Errorf("the copy fails after %v", uncopied)
		}
	})
}

// The slowest kind of claim: eight conditions that every position meets.
func BenchmarkHypothesis(b *testing.B) {
	h := hypothesis("4x4", false, strings.Repeat("groups:0-16 ", study.MaxConditions))
	View(b, 4, func(v *tablebase.View) {
		b.Run("first", func(b *testing.B) {
			for b.Loop() {
				study.Forget()
				Must(h.Test(v))
			}
		})
		b.Run("later", func(b *testing.B) {
			for b.Loop() {
				Must(h.Test(v))
			}
		})
	})
}
