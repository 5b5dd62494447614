package study_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestAShapeBalancesOnlyItsOwnHeaps(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		var names []string
		for _, shape := range study.Weighed {
			names = append(names, shape.Name)
			for i, heaps := range study.Weights {
				e := study.Weighing(shape, study.Pan(i))
				if len(e.Position.Groups()) != 1+len(heaps) || Must(e.Key(v)).Win == slices.Equal(heaps, shape.Heaps) {
					t.Errorf("the %s is weighed against %v as %v", shape.Name, heaps, e.Position)
				}
			}
		}
		if want := []string{"elbow", "ell", "tee", "square", "zigzag"}; !slices.Equal(names, want) {
			t.Errorf("%v are weighed, want %v", names, want)
		}
	})
}

func TestAChampionWinsUnaidedAfterEachOpening(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		full, challenges := game.TacTix.Start(), study.ChampionGames()
		if len(challenges) != len(reason.UnlikeMoves(full)) {
			t.Errorf("there are %d challenges", len(challenges))
		}
		for _, e := range challenges {
			if key := Must(e.Key(v)); !key.Win || !key.Unaided || full.Play(e.Last) != e.Position {
				t.Errorf("%+v is not an unaided win after its opening", e)
			}
		}
	})
}

func TestADrillLeavesAPictureInEveryTurn(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for i, hard := range reason.HardPositions() {
			for turn := range game.Symmetry(8) {
				e := study.Drill(i, turn)
				named := Must(reason.Explain(v, Must(e.Key(v)).Ranking))
				if hard.From.Transform(turn).Play(e.Last) != e.Position || named.Kind != reason.Picture {
					t.Errorf("drill %d in turn %d is %+v, answered by %v", i, turn, e, named.Move)
				}
			}
		}
	})
}

func TestNoDrillIsRepeatedUntilAllAreSeen(t *testing.T) {
	rng, n := rand.New(rand.NewPCG(1, 2)), len(reason.HardPositions())
	var seen []int
	for range n + 1 {
		i := study.DealDrill(rng, seen)
		if slices.Contains(seen, i) != (len(seen) == n) {
			t.Fatalf("drill %d is dealt after %v", i, seen)
		}
		seen = append(seen, i)
	}
}

func TestATreeHasEachShapeOnce(t *testing.T) {
	var draw func(study.Tree) string
	draw = func(tree study.Tree) string {
		var children []string
		for _, child := range tree.Children {
			children = append(children, draw(child))
		}
		return fmt.Sprint(tree.Position, " ", tree.Result(), " ", children)
	}
	View(t, 4, func(v *tablebase.View) {
		const want = "111 win [011 win [001 loss []] 001 loss [] 101 win [001 loss []]]"
		if got := draw(Must(study.Grow(v, Board("111"), game.Misere))); got != want {
			t.Errorf("the tree is %s, want %s", got, want)
		}
	})
}

func TestFullBoardsEndWhereTheFileDoes(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		table := Must(study.FullBoards(v, game.Misere))
		for rows := 1; rows <= game.MaxSide; rows++ {
			for cols := 1; cols <= game.MaxSide; cols++ {
				p := Must(game.FullBoard(rows, cols))
				listed := rows <= len(table) && cols <= len(table[rows-1])
				if listed != v.Holds(p, game.Misere) {
					t.Fatalf("%d×%d: listed is %t", rows, cols, listed)
				}
				if listed && table[rows-1][cols-1] != (study.Entry{Position: p, Value: Must(v.Lookup(p, game.Misere))}) {
					t.Errorf("%d×%d is listed as %v", rows, cols, table[rows-1][cols-1])
				}
			}
		}
	})
}

func TestSomeExamplesAreTrueAndSomeAreNot(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		var holds []bool
		for _, h := range study.Examples() {
			holds = append(holds, Must(h.Test(v)).Failing == 0)
		}
		if got := fmt.Sprint(holds); got != "[true false true false true false false true false]" {
			t.Errorf("which examples hold: %s", got)
		}
	})
}
