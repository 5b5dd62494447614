package reason_test

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheCutBeatsEveryDefence(t *testing.T) {
	t.Parallel()
	for _, start := range []string{"11/11/00/11/11", "111/111/000/111/111", "1111/1111/0000/1111/1111", reason.FiveByFive.Start.String()} {
		beatsEveryDefence(t, Board(start))
	}
}

// doubled returns the unlike boards with a large group that are a part of the 5×5 board and its twins.
func doubled(part string) map[reason.Likeness]game.Position {
	found := set{}
	for half := range Board("3x5").All() {
		p := Board("5x5").WithBits(half.Bits())
		if p = p.WithBits(p.Bits() | p.Transform(game.HalfTurn).Bits()); half.Bits()&^Board(part).Bits() == 0 && !small(p) {
			found[p] = true
		}
	}
	return unlike(found)
}

func TestTheTrapsOfFiveByFiveAreTheDoubledWins(t *testing.T) {
	t.Parallel()
	traps := map[reason.Likeness]bool{}
	for _, trap := range reason.FiveByFive.Traps {
		for _, p := range trap.Variants() {
			traps[reason.LikenessOf(p)] = true
		}
	}
	View(t, 5, func(v *tablebase.View) {
		afterTheCut, afterTheCentre, wins := doubled("2x5"), doubled("11111/11111/11000"), 0
		for likeness, p := range afterTheCut {
			win := Must(v.Lookup(p, game.Misere)).Win
			if win != traps[likeness] || win != (reason.FiveByFive.CaseLike(p) == nil) {
				t.Errorf("%v: win is %t, but trap is %t and its case %v", p, win, traps[likeness], reason.FiveByFive.CaseLike(p))
			}
		}
		for _, p := range afterTheCentre {
			if Must(v.Lookup(p, game.Misere)).Win {
				wins++
			}
		}
		figure(t, "doubled blocks with a large group, and their traps", []int{len(afterTheCut), len(traps)}, []int{63, 8})
		figure(t, "symmetric boards after c3, and their traps", []int{len(afterTheCentre), wins}, []int{396, 31})
	})
}

func TestTheCasesOfFiveByFive(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		cases, symmetric, lines := reason.FiveByFive.Cases(), 0, 0
		for _, proofCase := range cases {
			kind := reason.Of(proofCase.Position.Transform(game.QuarterTurn), game.Misere).Kind
			if Must(v.Lookup(proofCase.Position, game.Misere)).Win || !kind.Copies() && kind != reason.Picture {
				t.Errorf("case %v is a win, or has the reason %v", proofCase.Position, kind)
			}
			if proofCase.Picture == 0 {
				symmetric++
			}
			for _, line := range proofCase.Lines() {
				lines++
				if Must(v.Lookup(line.Answer.Position, game.Misere)).Win || line.Answer.Kind == reason.Computed {
					t.Errorf("case %d answers %v by %v, which leaves no safe position", proofCase.Number, line.Move, line.Answer.Move)
				}
			}
		}
		figure(t, "cases, symmetric ones, pictures and lines",
			[]int{len(cases), symmetric, len(reason.FiveByFive.Pictures), lines}, []int{93, 55, 22, 1255})

		why := Must(reason.Explain(v, Must(v.Rank(Board("5x5"), game.Misere))))
		figure(t, "the reason of the full board", []any{why.Move.String(), why.Case.Number}, []any{"c1-c5", 1})
	})
}

func TestOnlyLargerBoardsHaveTheCasesOfFiveByFive(t *testing.T) {
	kind := func(board string) reason.Kind { return reason.Of(Board(board), game.Misere).Kind }
	figure(t, "a mitten and a lone piece on 4×4", kind("1110/1100/0000/1000"), reason.Computed)
	figure(t, "the same on 4×5", kind("11100/11000/00000/10000"), reason.Picture)
	figure(t, "two full rows of four on 5×5", kind("11110/11110/00000/00000/00000"), reason.Mirror)
}
