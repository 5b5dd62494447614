package takehome

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheTablesHoldEachPositionAtItsPlace(t *testing.T) {
	Equal(t, len(tableShapes()), 2*(1+4+3))
	View(t, 4, func(v *tablebase.View) {
		for _, shape := range tableShapes() {
			values := []rune(Must(newTable(v, shape)).Values)
			Equal(t, len(values), shape.placeOf(shape.top)+1)
			for p := range shape.top.All() {
				code, want := int(values[shape.placeOf(p)]-firstCharacter), Must(v.Lookup(p, shape.rule))
				if got := (tablebase.Value{Win: code%2 == 1, MovesLeft: code / 2}); got != want {
					t.Fatalf("%s: %v has the value %v, want %v", shape.name(), p, got, want)
				}
			}
		}
	})
}
