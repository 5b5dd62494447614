package generate

import (
	"path/filepath"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
)

// BenchmarkGoals reports each piece of work as a fraction of T, the time that
// the textbook loop takes for 5×5 in the same run.
func BenchmarkGoals(b *testing.B) {
	var unit float64
	goal := func(name string, work func(b *testing.B) error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := work(b); err != nil {
					b.Fatal(err)
				}
			}
			each := b.Elapsed().Seconds() / float64(b.N)
			if name == "textbook" {
				unit = each
			}
			if unit > 0 {
				b.ReportMetric(each/unit, "T")
			}
		})
	}
	solving := func(side uint8) func(*testing.B) error {
		return func(b *testing.B) error {
			_, err := solve(newJob(b.Context(), nil), square(side, game.Misere))
			return err
		}
	}
	generating := func(side int) func(*testing.B) error {
		return func(b *testing.B) error {
			_, err := File(b.Context(), filepath.Join(b.TempDir(), "tactix.db"), Options{Side: side})
			return err
		}
	}
	goal("textbook", func(*testing.B) error { textbook(5); return nil })
	goal("solve4x4", solving(4))
	goal("solve5x5", solving(5))
	goal("generate5x5", generating(5))
	goal("solve6x6", solving(6))
	goal("generate6x6", generating(6))
}

// BenchmarkFirstRings solves the first quarter of 6×6, which is quick enough to
// tune the kernel by. The build tag purego gives the plain loops.
func BenchmarkFirstRings(b *testing.B) {
	rings := large6x6.Layout().Rings()[:8*stretch]
	for b.Loop() {
		if err := newSolver(large6x6, rings).run(newJob(b.Context(), nil), func(int) {}); err != nil {
			b.Fatal(err)
		}
	}
}
