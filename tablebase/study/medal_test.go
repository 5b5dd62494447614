package study_test

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// An idea reports whether a winning answer uses it. The copy is what the twin of Expert's move would leave.
type idea func(left, copied game.Position) bool

func copies(left, copied game.Position) bool {
	return left == copied && reason.Symmetric(left) && reason.Of(left, game.Misere).Case != nil
}

func avoidsATrap(left, copied game.Position) bool {
	isLike := func(p game.Position) bool { return reason.LikenessOf(p) == reason.LikenessOf(copied) }
	return left != copied && reason.Symmetric(copied) &&
		slices.ContainsFunc(reason.FourByFour.Traps, func(trap reason.Named) bool {
			return slices.ContainsFunc(trap.Variants(), isLike)
		})
}

func leavesAPicture(left, _ game.Position) bool {
	return reason.Of(left, game.Misere).Kind == reason.Picture
}

// winsWithout reports whether any line from a position, with any replies at all, wins and never uses the idea.
func winsWithout(v *tablebase.View, uses idea, p game.Position, last game.Move) bool {
	copied := p.WithBits(p.Bits() &^ last.Taken().Transform(game.HalfTurn).Bits())
	return p.Empty() || slices.ContainsFunc(Must(v.Rank(p, game.Misere)).Winning(), func(m tablebase.Move) bool {
		return !uses(m.After, copied) && slices.ContainsFunc(m.After.Moves(), func(reply game.Move) bool {
			return winsWithout(v, uses, m.After.Play(reply), reply)
		})
	})
}

func TestTheMedalNeedsCopyingATrapAndAPicture(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		games, ideas := study.MedalGames(), []idea{copies, avoidsATrap, leavesAPicture}
		if len(games) != len(ideas) {
			t.Fatalf("there are %d games", len(games))
		}
		for i, e := range games {
			if key := Must(e.Key(v)); !key.Win || !key.Unaided {
				t.Errorf("game %d is not an unaided win", i+1)
			}
			if winsWithout(v, ideas[i], e.Position, e.Last) {
				t.Errorf("game %d can be won without its idea", i+1)
			}
			if corner := study.ChampionGames()[0]; !winsWithout(v, ideas[i], corner.Position, corner.Last) {
				t.Errorf("the search finds no way round idea %d even after %v", i+1, corner.Last)
			}
		}
	})
}
