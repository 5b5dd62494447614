package takehome

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheTablesHoldEachPositionAtItsPlace(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, shape := range tableShapes() {
			values := []rune(Must(newTable(v, shape)).Values)
			if len(values) != shape.placeOf(shape.top)+1 {
				t.Fatalf("%s has %d values", shape.name(), len(values))
			}
			for p := range shape.top.All() {
				code, want := int(values[shape.placeOf(p)]-firstCharacter), Must(v.Lookup(p, shape.rule))
				if got := (tablebase.Value{Win: code%2 == 1, MovesLeft: code / 2}); got != want {
					t.Fatalf("%s: %v has the value %v, want %v", shape.name(), p, got, want)
				}
			}
		}
	})
}
