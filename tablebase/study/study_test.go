package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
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
			{"4x4", "pieces:16", "{1 1 [1111/1111/1111/1111]}"},
			{"2x2", "", "{15 5 [10/00 11/11]}"},
			{"1x3", "not:pieces:2", "{4 3 [100]}"},
		} {
			if got := fmt.Sprint(Must(hypothesis(c.size, true, c.conditions).Test(v))); got != c.want {
				t.Errorf("%s %s: %s, want %s", c.size, c.conditions, got, c.want)
			}
		}
	})
}

func TestCounterexamplesAreTheSmallestAndUnlike(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		h := hypothesis("4x4", false, "row-nim-sum:0")
		smallest := map[reason.Likeness]int{} // of each that fails
		for p := range h.Board.All() {
			if !p.Empty() && rowNimSum(p) == 0 && Must(v.Lookup(p, game.Misere)).Win {
				smallest[reason.LikenessOf(p)] = p.Pieces()
			}
		}
		found := Must(h.Test(v)).Counterexamples
		for i, p := range found {
			if smallest[reason.LikenessOf(p)] == 0 || rowNimSum(p) != 0 || p.Pieces() < found[max(i-1, 0)].Pieces() {
				t.Errorf("%v is out of place in %v", p, found)
			}
			delete(smallest, reason.LikenessOf(p))
		}
		for _, pieces := range smallest {
			if len(found) != 12 || pieces < found[11].Pieces() {
				t.Fatalf("one of %d pieces is missing from %v", pieces, found)
			}
		}
	})
}

func TestTheConditionsCanStateTheTheoremOfHeaps(t *testing.T) {
	type clause struct {
		win        bool
		conditions string
	}
	theorems := map[game.Rule][]clause{
		game.Normal: {{false, "heap-nim-sum:0"}, {true, "not:heap-nim-sum:0"}},
		game.Misere: {
			{false, "not:largest-heap:1 heap-nim-sum:0"}, {true, "not:largest-heap:1 not:heap-nim-sum:0"},
			{false, "largest-heap:1 heap-nim-sum:1"}, {true, "largest-heap:1 heap-nim-sum:0"},
		},
	}
	View(t, 4, func(v *tablebase.View) {
		for rule, clauses := range theorems {
			decided := 0
			for _, c := range clauses {
				h := hypothesis("4x4", c.win, c.conditions)
				h.Rule = rule
				found := Must(h.Test(v))
				if found.Failing > 0 {
					t.Errorf("%v: %s fails in %v", rule, c.conditions, found.Counterexamples)
				}
				decided += found.Matching
			}
			if decided != 25584 {
				t.Errorf("%v: the clauses decide %d positions, want 25584", rule, decided)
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

func TestAtlas(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		a := Must(study.Survey(v, game.Misere))
		losses := slices.Concat(a.Losses...)
		got := fmt.Sprint(len(losses), study.Placements(losses), len(a.Losses[4]), len(a.Losses[5]), len(a.Losses[8]),
			a.Lengths, a.Longest[0])
		const want = "297 8568 3 1 40 [1 16 700 435 10429 3970 32726 2756 10640 1240 2412 142 56 8 4 1] {{1111/1111/1111/1111 {false 15}} 1}"
		for _, e := range a.Losses[4] {
			if !reason.Symmetric(e.Position.Trim()) {
				t.Errorf("%v has a symmetric placement", e.Position)
			}
		}
		if got != want {
			t.Errorf("got %s", got)
		}
	})
}

func TestTheAtlasShowsEachFamilyAtItsClearest(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		a := Must(study.Survey(v, game.Misere))
		var longest []int
		for _, f := range a.Longest {
			longest = append(longest, f.MovesLeft)
		}
		got := fmt.Sprint(slices.Compact(longest),
			a.OneGroup().Losses[4], len(a.Losses[4]), a.Losses[4][0], a.Losses[5])
		const want = "[15 14 13] [{{0000/0110/0110/0000 {false 3}} 9} {{0110/1100/0000/0000 {false 3}} 24}] " +
			"3 {{0000/1001/1001/0000 {false 3}} 126} [{{1010/0100/1010/0000 {false 5}} 304}]"
		if got != want {
			t.Errorf("got %s", got)
		}
		for _, tight := range []string{"1101/0101/1000/0000", "1110/0001/1100/0000", "1110/1000/1010/0000"} {
			if !slices.ContainsFunc(a.Losses[6], func(f study.Family) bool { return f.Position == Board(tight) }) {
				t.Errorf("%s is not drawn in the least room", tight)
			}
		}
		pictures := 0
		for _, f := range slices.Concat(a.Losses...) {
			if slices.ContainsFunc(reason.FourByFour.Pictures, func(p reason.Named) bool { return p.Position == f.Position }) {
				pictures++
			}
		}
		if pictures != len(reason.FourByFour.Pictures) {
			t.Errorf("%d pictures are drawn as the proof draws them", pictures)
		}
	})
}

// The slowest kind of claim: eight conditions that every position meets.
func BenchmarkHypothesis(b *testing.B) {
	View(b, 4, func(v *tablebase.View) {
		for name, conditions := range map[string]string{
			"usual": "groups-small heap-nim-sum:0", "slowest": strings.Repeat("heap-nim-sum:0-16 ", study.MaxConditions),
		} {
			h := hypothesis("4x4", false, conditions)
			b.Run(name, func(b *testing.B) {
				for b.Loop() {
					Must(h.Test(v))
				}
			})
		}
	})
}
