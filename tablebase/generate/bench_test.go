package generate

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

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

// BenchmarkSecondRule times the two rules of 6×6 in one file, and a plain copy of the file between them.
func BenchmarkSecondRule(b *testing.B) {
	seconds := map[string]float64{}
	timed := func(name string, work func() error) {
		start := time.Now()
		if err := work(); err != nil {
			b.Fatal(err)
		}
		seconds[name] += time.Since(start).Seconds()
	}
	for b.Loop() {
		path := filepath.Join(b.TempDir(), "tactix.db")
		adding := func(rule game.Rule) func() error {
			return func() error {
				_, err := File(b.Context(), path, Options{Side: 6, Rule: rule})
				return err
			}
		}
		timed("first", adding(game.Misere))
		timed("copy", func() error { return copyAndRemove(path) })
		timed("second", adding(game.Normal))
		timed("remove", func() error { return os.Remove(path) })
	}
	for _, name := range []string{"first", "copy", "second"} {
		b.ReportMetric(seconds[name]/float64(b.N), name+"-s")
	}
	b.ReportMetric(seconds["second"]/(seconds["first"]+seconds["copy"]), "second/(first+copy)")
}

// copyAndRemove does to the disk what replacing a file with a copy of itself does.
func copyAndRemove(path string) error {
	from, err := os.Open(path)
	if err != nil {
		return err
	}
	to, err := os.Create(path + ".copy")
	if err != nil {
		return errors.Join(err, from.Close())
	}
	_, err = io.Copy(to, from)
	return errors.Join(err, to.Sync(), to.Close(), from.Close(), os.Remove(to.Name()))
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
