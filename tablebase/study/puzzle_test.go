package study_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var levels struct {
	once  sync.Once
	pools [len(study.Levels)]study.Pool
}

// levelPools sorts the puzzles once for all the tests.
func levelPools(v *tablebase.View) [len(study.Levels)]study.Pool {
	levels.once.Do(func() { levels.pools = Must(study.Pools(v)) })
	return levels.pools
}

func TestEveryPuzzleFitsItsLevel(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		rng := rand.New(rand.NewPCG(5, 6))
		for i, pool := range levelPools(v) {
			level := study.Levels[i]
			for _, p := range pool.All() {
				r := Must(v.Rank(p.Position, game.Misere))
				n := len(r.Winning())
				if r.MovesLeft < level.Shortest || r.MovesLeft > level.Longest || n > level.MostWinning ||
					!r.Win && p.Question == study.Find {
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
				sides, finds = append(sides, pool.Draw(rng, study.Side, nil)), append(finds, pool.Draw(rng, study.Find, nil))
			}
			if n := losses(sides); n < 920 || n > 1080 || losses(finds) > 0 {
				t.Errorf("level %d: losses are %d of 2000 sides, and %d finds", i+1, n, losses(finds))
			}
			sheet, unlike := pool.Deal(rng, 48), map[reason.Likeness]bool{}
			for _, e := range sheet {
				unlike[reason.LikenessOf(e.Position)] = true
			}
			sides = slices.DeleteFunc(slices.Clone(sheet), func(e study.Exercise) bool { return e.Question != study.Side })
			if len(sheet) != 48 || len(unlike) != 48 || len(sides) == 0 || losses(sheet) != len(sides)/2 {
				t.Errorf("level %d: a sheet has %d puzzles, %d of them unlike; %d of its %d sides are losses",
					i+1, len(sheet), len(unlike), losses(sheet), len(sides))
			}
		}
	})
}

func TestEveryPuzzleFitsItsIdea(t *testing.T) {
	t.Parallel()
	kinds := map[study.Idea]string{study.LonePieces: "lone", study.Heaps: "heaps", study.Copying: "copycat"}
	View(t, 4, func(v *tablebase.View) {
		for _, idea := range study.Ideas {
			for _, e := range idea.Pool().All() {
				key := Must(e.Key(v))
				if e.Question == study.Find && len(key.Winning()) == len(key.Moves) {
					t.Errorf("%s: every move wins %v", idea, e.Position)
				}
				kind := Must(reason.Explain(v, key.Ranking)).Kind
				if kind == reason.Computed || idea != study.Traps && kind.Family() != kinds[idea] {
					t.Errorf("%s: the reason of %v is %v", idea, e.Position, kind)
				}
			}
		}
	})
}

func TestPuzzlesStayFairAndUnlikeTheRecentOnes(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		pools := map[string]study.Pool{}
		for i, pool := range levelPools(v) {
			pools[fmt.Sprint("level ", i+1)] = pool
		}
		for _, idea := range study.Ideas {
			pools[string(idea)] = idea.Pool()
		}
		for name, pool := range pools {
			for _, q := range []study.Question{"", study.Side} {
				rng := rand.New(rand.NewPCG(7, 8))
				var recent []game.Position
				sides, losses := 0, 0
				for range 1000 {
					e := pool.Draw(rng, q, recent)
					avoided := recent
					if q == study.Side { // a pool may have only three losses
						avoided = recent[max(0, len(recent)-1):]
					}
					isLike := func(p game.Position) bool { return reason.LikenessOf(p) == reason.LikenessOf(e.Position) }
					if slices.ContainsFunc(avoided, isLike) {
						t.Fatalf("%s: %v is like one of %v", name, e.Position, avoided)
					}
					recent = append(recent[max(0, len(recent)-11):], e.Position)
					if e.Question == study.Side {
						sides++
					}
					if !Must(e.Key(v)).Win {
						losses++
					}
				}
				excess := 2*losses - sides // of a fair coin, within four standard deviations
				if sides < 150 || excess*excess > 16*sides {
					t.Errorf("%s, asking %q: %d of 1000 ask for a side, and %d are losses", name, q, sides, losses)
				}
			}
		}
	})
}

// Else a pupil could choose the side by counting the pieces.
func TestWinsHaveAsManyPiecesAsLosses(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		byLevel := levelPools(v)
		for i, pool := range append(byLevel[:], study.Heaps.Pool(), study.Copying.Pool()) {
			for seed := range uint64(20) {
				loss, win := pool.DrawSide(seed, false), pool.DrawSide(seed, true)
				if loss.Pieces() != win.Pieces() || Must(v.Lookup(loss, game.Misere)).Win || !Must(v.Lookup(win, game.Misere)).Win {
					t.Fatalf("pool %d: the same chance draws the loss %v and the win %v", i, loss, win)
				}
			}
		}
	})
}

func TestASheetAsksBothQuestionsInTurn(t *testing.T) {
	for n := range 8 {
		sheet, seen := study.Heaps.Pool().Deal(rand.New(rand.NewPCG(1, 2)), n), map[reason.Likeness]bool{}
		for i, e := range sheet {
			seen[reason.LikenessOf(e.Position)] = true
			if (e.Question == study.Side) != (i%2 == 0) {
				t.Errorf("puzzle %d of %d asks %q", i+1, n, e.Question)
			}
		}
		if len(seen) != n {
			t.Errorf("a sheet of %d has %d unlike puzzles", n, len(seen))
		}
	}
}

func TestALevelHasEveryPuzzleThatFitsIt(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		levelOf := map[game.Position]int{} // from 1
		for i, pool := range levelPools(v) {
			for _, e := range pool.All() {
				levelOf[e.Position] = i + 1
			}
		}
		for p := range game.TacTix.Start().All() {
			if p.Canonical() != p {
				continue
			}
			r, want := Must(v.Rank(p, game.Misere)), 0
			for i, level := range study.Levels {
				n := len(r.Winning())
				if n < len(r.Moves) && n <= level.MostWinning && r.MovesLeft >= level.Shortest && r.MovesLeft <= level.Longest {
					want = i + 1
				}
			}
			if levelOf[p] != want {
				t.Fatalf("%v has the level %d, want %d", p, levelOf[p], want)
			}
		}
	})
}

func TestTheSmallestPuzzlesHaveThreePieces(t *testing.T) {
	byPieces := func(a, b study.Exercise) int { return a.Position.Pieces() - b.Position.Pieces() }
	fewest := slices.MinFunc(study.LonePieces.Pool().All(), byPieces)
	if fewest.Position.Pieces() != 3 {
		t.Errorf("the smallest puzzle is %v", fewest.Position)
	}
}

func TestThePupilCanSeeTheSymmetryToCopy(t *testing.T) {
	seenToLose := func(p game.Position) bool {
		return reason.Symmetric(p) && reason.Of(p, game.Misere).Kind == reason.Mirror
	}
	for _, e := range study.Copying.Pool().All() {
		p := e.Position
		if !seenToLose(p) && !slices.ContainsFunc(p.Moves(), func(m game.Move) bool { return seenToLose(p.Play(m)) }) {
			t.Fatalf("%v is no symmetric loss, and no move leaves one", p)
		}
	}
}

func TestPuzzlesOfHeapsHaveOnlySmallGroups(t *testing.T) {
	for _, e := range study.Heaps.Pool().All() {
		if !reason.Of(e.Position, game.Misere).AllSmall() {
			t.Fatalf("%v has a large group", e.Position)
		}
	}
}

func TestMovesToFindFavourFewPieces(t *testing.T) {
	rng, pool := rand.New(rand.NewPCG(3, 4)), study.Heaps.Pool()
	excess := 0
	for range 200 {
		excess += pool.Draw(rng, study.Find, nil).Position.Pieces() - pool.DrawSide(rng.Uint64(), true).Pieces()
	}
	if excess >= 0 {
		t.Errorf("200 moves to find have %d more pieces than as many sides to choose", excess)
	}
}
