package takehome

import (
	"testing"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestATableHoldsEachPositionAtItsPlace(t *testing.T) {
	l := Must(data.Load(data.Files))[0]
	View(t, 4, func(v *tablebase.View) {
		for _, c := range []struct {
			shape tableShape
			size  int
		}{
			{tableShape{Board("1111/1111"), game.Misere}, 256},
			{tableShape{Must(notation.Parse(game.Nim, "3,1,4")), game.Normal}, 4 * 2 * 5},
			{tableShape{Must(notation.Parse(game.Queen, "2,5")), game.Misere}, 3 * 6},
		} {
			shape, moves := c.shape, c.shape.top.Moves()
			table := Must(newTable(l, v, shape))
			if len(table.Values) != c.size || len(table.Hints) != c.size {
				t.Fatalf("%s has %d values and %d hints, want %d", shape.name(), len(table.Values), len(table.Hints), c.size)
			}
			for _, p := range shape.positions()[1:] {
				place, want := shape.placeOf(p), Must(v.Lookup(p, shape.rule))
				code := int(table.Values[place] - firstCharacter)
				if got := (tablebase.Value{Win: code%2 == 1, MovesLeft: code / 2}); got != want {
					t.Errorf("%s: %v has the value %v, want %v", shape.name(), p, got, want)
				}
				hint, hinted := Must(play.Game{Start: p, Rule: shape.rule}.Hint(v)), table.Hints[place]-firstCharacter
				if moves[hinted].String() != hint.Move.String() || place-table.Takes[hinted] != shape.placeOf(p.Play(hint.Move)) {
					t.Errorf("%s: %v has the hint %v, want %v", shape.name(), p, moves[hinted], hint.Move)
				}
			}
		}
	})
}
