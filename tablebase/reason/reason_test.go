package reason_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var rules = []game.Rule{game.Misere, game.Normal}

// sample returns 4n boards. Most are sparse or symmetric, or few would have a reason.
func sample(size string, n int) (boards []game.Position) {
	rng, board := rand.New(rand.NewPCG(7, 4)), Board(size)
	for range n {
		sparse := board.WithBits(rng.Uint64() & rng.Uint64())
		twin := sparse.Transform(game.HalfTurn)
		symmetric := board.WithBits(sparse.Bits() | twin.Bits())
		nearly := board.WithBits(symmetric.Bits() ^ 1<<(8*rng.IntN(5)+rng.IntN(5)))
		boards = append(boards, board.WithBits(rng.Uint64()), sparse, symmetric, nearly)
	}
	return boards
}

// judge checks each position's reason against the table, and counts the kinds.
func judge(t *testing.T, v *tablebase.View, positions []game.Position, rule game.Rule) map[reason.Kind]int {
	t.Helper()
	counts := map[reason.Kind]int{}
	for _, p := range positions {
		kind, win := reason.Of(p, rule).Kind, Must(v.Lookup(p, rule)).Win
		counts[kind]++
		switch {
		case win && kind != reason.Computed:
			t.Fatalf("%v, %v: the table says it is won, but it has the reason %v", p, rule, kind)
		case win:
		case p.Kind() == game.TacTix && largest(p) <= 1:
			figure(t, "the reason for the lone pieces "+p.String(), kind, reason.Lone)
		case small(p) && kind > reason.Heaps:
			t.Fatalf("%v, %v: a loss of heaps or small groups has the reason %v", p, rule, kind)
		}
	}
	return counts
}

func TestNoReasonContradictsTheTable(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		for _, rule := range rules {
			for _, size := range []string{"4x4", "3x5"} {
				judge(t, v, slices.Collect(Board(size).All()), rule)
			}
			counts := judge(t, v, sample("5x5", 5000), rule)
			for _, kind := range []reason.Kind{reason.Lone, reason.Twins, reason.Mirror, reason.Heaps} {
				if counts[kind] < 10 {
					t.Errorf("%v: the sample of 5×5 has only %d of the kind %v, too few to test it", rule, counts[kind], kind)
				}
			}
			for heaps := 1; heaps <= game.MaxHeaps; heaps++ {
				judge(t, v, slices.Collect(Must(game.NewHeaps(game.Nim, make([]int, heaps)...)).All()), rule)
			}
		}
	})
}

func TestExplainPicksTheSimplest(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		explained := 0
		for p := range full.All() {
			if !p.Empty() && explain(t, v, p, game.Misere) != reason.Computed {
				explained++
			}
		}
		figure(t, "positions of 4×4 with a short reason, which must be at least 56,799", explained, 57255)
		for _, p := range slices.Concat(sample("4x4", 1000), sample("5x5", 500), []game.Position{game.Nim.Start(), game.Queen.Start()}) {
			for _, rule := range rules {
				if !p.Empty() {
					explain(t, v, p, rule)
				}
			}
		}
	})
}

// explain checks Explain against asking, of each kind of move in turn, whether one wins.
func explain(t *testing.T, v *tablebase.View, p game.Position, rule game.Rule) reason.Kind {
	ranking := Must(v.Rank(p, rule))
	isCopy := func(w reason.Why) bool { return p.Kind() == game.TacTix && reason.Symmetric(w.Position) }
	isNims := func(w reason.Why) bool {
		return slices.Max(append(w.Move.Taken().Heaps(), 0)) == w.Move.Taken().Pieces()
	}
	tests := []func(reason.Why) bool{
		func(w reason.Why) bool { return w.Kind == reason.Lone && (rule == game.Misere || w.Position.Empty()) },
	}
	for size := range game.MaxSide + 1 {
		tests = append(tests, func(w reason.Why) bool {
			return isCopy(w) && w.Move.Taken().Pieces() == size && (w.Kind == reason.Lone || w.Kind.Copies())
		})
	}
	for kind := range reason.Computed + 1 {
		if kind == reason.Picture {
			tests = append(tests, reason.Why.Risky)
		}
		tests = append(tests,
			func(w reason.Why) bool { return w.Kind == kind && isCopy(w) && !reason.Shallow(w.Position, rule) },
			func(w reason.Why) bool { return w.Kind == kind && kind == reason.Heaps && isNims(w) },
			func(w reason.Why) bool { return w.Kind == kind && !w.Risky() })
	}
	want := reason.Why{From: p, Reason: Must(reason.Of(p, rule).Sized(v))}
	var wins []reason.Why
	for _, m := range ranking.Winning() {
		wins = append(wins, reason.Why{From: p, Win: true, Move: m.Move, Reason: Must(reason.Of(m.After, rule).Sized(v))})
	}
	for _, test := range tests {
		if i := slices.IndexFunc(wins, test); i >= 0 {
			want = wins[i]
			break
		}
	}
	got := Must(reason.Explain(v, ranking))
	if got.From != p || got.Win != ranking.Win || got.Move != want.Move || got.Position != want.Position ||
		got.Kind != want.Kind {
		t.Fatalf("%v, %v: explained by %+v, want %+v", p, rule, got, want)
	}
	return got.Kind
}

func TestAFinishedGameHasNoReason(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		why := Must(reason.Explain(v, Must(v.Rank(Board("00"), game.Misere))))
		if why.Kind != reason.Computed || why.From != Board("00") {
			t.Errorf("the empty board is explained by %+v, want the table", why)
		}
	})
}

func TestLikenessAgreesWithTheSlowOne(t *testing.T) {
	t.Parallel()
	boards := slices.Concat(sample("6x6", 1000), sample("4x4", 1000), sample("3x6", 500), sample("6x2", 500))
	boards = append(boards, Board("110011/001100/110011/001100/110011/001100"))
	boards = append(boards, Board("101010/010101/101010/010101/101010/010101"))
	slow, quick := map[string]game.Position{}, map[reason.Likeness]game.Position{}
	for i, p := range boards {
		name, likeness := slowLikeness(p), reason.LikenessOf(p)
		if slow[name] != quick[likeness] {
			t.Fatalf("%v is like %q, but LikenessOf matches it with %q", p, slow[name], quick[likeness])
		}
		slow[name], quick[likeness] = p, p
		turned := p.Transform(game.Symmetry(i / 4 % 8))
		if reason.LikenessOf(turned) != likeness {
			t.Fatalf("%v is unlike its own turn or flip %v", p, turned)
		}
	}
}

// A group of two or more holds a domino, so no board has more such groups than
// it has room for dominoes that do not touch.
func TestLikenessHasRoomForEveryBoard(t *testing.T) {
	largestBoard := Must(game.FullBoard(game.MaxSide, game.MaxSide))
	known := map[uint64][]uint64{}
	var most func(free uint64) []uint64
	most = func(free uint64) []uint64 {
		best, ok := known[free]
		if ok || free == 0 {
			return best
		}
		first := free & -free
		best = most(free &^ first)
		for _, domino := range []uint64{first | first<<1, first | first<<8} {
			if free&domino != domino {
				continue
			}
			rest := most(free &^ (domino | domino<<1 | domino>>1 | domino<<8 | domino>>8))
			if len(rest) >= len(best) {
				best = append(slices.Clone(rest), domino)
			}
		}
		known[free] = best
		return best
	}
	var bits uint64
	for _, domino := range most(largestBoard.Bits()) {
		bits |= domino
	}
	crowded := largestBoard.WithBits(bits)
	figure(t, "the most dominoes on a board", len(crowded.Groups()), 9)
	reason.LikenessOf(crowded) // it panics if it has no room
}

func TestSizesOfLargeGroupsNeverContradictTheTable(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		rng, explained := rand.New(rand.NewPCG(31, 32)), 0
		boards := []game.Position{Board("5x5"), Board("4x6")}
		for range 50000 {
			p := boards[rng.IntN(2)].WithBits(rng.Uint64())
			r, lost := Must(reason.Of(p, game.Normal).Sized(v)), !Must(v.Lookup(p, game.Normal)).Win
			if r.Kind != reason.Computed && !lost || r.Heaps != nil && lost && r.Kind > reason.Heaps {
				t.Fatalf("%v: the reason is %v with heaps %v, and lost is %t", p, r.Kind, r.Heaps, lost)
			}
			if r.Kind == reason.Heaps && !r.AllSmall() {
				explained++
			}
		}
		if explained < 1000 {
			t.Errorf("only %d positions with a large group are explained by heaps", explained)
		}
		if r := Must(reason.Of(Board("2x4"), game.Normal).Sized(v)); r.Kind != reason.Mirror || len(r.Groups[0].Heaps) != 1 {
			t.Errorf("one large group alone has the reason %v and the heaps %v, want mirror and its size",
				r.Kind, r.Groups[0].Heaps)
		}
	})
}
