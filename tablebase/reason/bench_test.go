package reason_test

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func BenchmarkLikenessOf(b *testing.B) {
	p := Board("0110/1001/1101/1110")
	for b.Loop() {
		reason.LikenessOf(p)
	}
}

// The lookup page shows the lines of a loss with no short reason. The deepest proof of 4×4 takes longest.
func BenchmarkLines(b *testing.B) {
	View(b, 4, func(v *tablebase.View) {
		for b.Loop() {
			Must(reason.Lines(v, Board("0110/0111/1111/1111"), game.Misere))
		}
	})
}
