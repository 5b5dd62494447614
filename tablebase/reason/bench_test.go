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

// The lookup page shows the lines of a loss with no short reason. This is the
// one of 4×4 that has most.
func BenchmarkLines(b *testing.B) {
	View(b, 4, func(v *tablebase.View) {
		var worst game.Position
		most := 0
		for p := range game.TacTix.Start().All() {
			if Must(v.Lookup(p, game.Misere)).Win || reason.Of(p, game.Misere).Kind != reason.Computed {
				continue
			}
			n := len(reason.UnlikeMoves(p))
			if n > most {
				worst, most = p, n
			}
		}
		for b.Loop() {
			Must(reason.Lines(v, worst, game.Misere))
		}
		b.ReportMetric(float64(most), "lines")
	})
}
