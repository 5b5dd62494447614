package generate

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// withoutLongBoards makes the default file of a release that had neither 4×6 nor heap sizes.
func withoutLongBoards(t *testing.T) string {
	tables := slices.DeleteFunc(index.Tables(DefaultSide, game.Misere), func(t index.Table) bool {
		return t.Values == index.HeapSizes || t.Cols == game.MaxSide
	})
	path := filepath.Join(t.TempDir(), "tactix.db")
	check(t, write(newJob(t.Context(), nil), path, tables, nil))
	return path
}

func TestAnOlderDefaultFileServesAsItIsAndGrowsByCopying(t *testing.T) {
	path := withoutLongBoards(t)
	if Needed(path) {
		t.Error("a program would make the file anew before using it")
	}
	long, _ := game.FullBoard(2, 6)
	lookUp := func() error {
		db, err := tablebase.Open(path)
		check(t, err)
		defer db.Close()
		_, err = db.Lookup(long, game.Misere)
		return err
	}
	if missing, ok := errors.AsType[*tablebase.MissingTableError](lookUp()); !ok || missing.Side != DefaultSide {
		t.Errorf("2×6 gives %v, want the advice to generate the default size", lookUp())
	}

	var solved []string
	_, err := File(t.Context(), path, Options{OnProgress: func(p Progress) {
		if name, ok := strings.CutPrefix(p.Step, "solving "); ok && !slices.Contains(solved, name) {
			solved = append(solved, name)
		}
	}})
	check(t, err)
	if want := []string{"tactix/4x6/misere", "tactix/4x6/normal", "tactix/5x5/heaps"}; !slices.Equal(solved, want) {
		t.Errorf("it solved %v, want only %v", solved, want)
	}
	check(t, lookUp())
	wantOnlyTablebase(t, path, DefaultSide)
	if info, err := os.Stat(path); err != nil || info.Size() > 32<<20 {
		t.Errorf("the default file is over 32 MiB (error %v)", err)
	}
}

func TestVerifyFindsWrongValuesInTheLongBoardsAndTheHeapSizes(t *testing.T) {
	for _, table := range []index.Table{{Rule: game.Normal, Rows: 4, Cols: 6}, index.HeapSizeTable} {
		path := writeOneTable(t, table, func(block []byte) { block[len(block)-1] += 2 })
		if _, err := Verify(t.Context(), path, nil); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("%v with wrong values: Verify gives %v, want ErrDamaged", table, err)
		}
	}
}

func TestProgressGoesFromSolvingToWritingOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	table := square(5, game.Misere)
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		var steps []Progress // the last report of each; with no lock, for the race detector
		j := newJob(t.Context(), func(p Progress) {
			last := len(steps) - 1
			if last < 0 || steps[last].Step != p.Step {
				if p.Done != 0 {
					t.Errorf("%v is the first report of its step, and is not at 0", p)
				}
				steps = append(steps, p)
				return
			}
			if p.Done <= steps[last].Done {
				t.Errorf("%v follows %v", p, steps[last])
			}
			steps[last] = p
		})
		check(t, write(j, filepath.Join(t.TempDir(), "tactix.db"), []index.Table{table}, nil))
		total := len(table.Layout().Rings())
		want := []Progress{{"solving tactix/5x5/misere", total, total}, {"writing tactix/5x5/misere", total, total}}
		if !slices.Equal(steps, want) {
			t.Errorf("on %d cores the steps end as %v, want %v", cores, steps, want)
		}
	}
}

func TestAFailedWriteStopsTheSolver(t *testing.T) {
	w, err := store.Create(filepath.Join(t.TempDir(), "tactix.db"))
	check(t, err)
	check(t, w.Close())
	var last Progress
	err = solveTable(newJob(t.Context(), func(p Progress) { last = p }), w, large6x6)
	if err == nil || errors.Is(err, context.Canceled) || last.Done == last.Total {
		t.Errorf("writing to a closed file gives %v at %v, want the write's own error before the end", err, last)
	}
}
