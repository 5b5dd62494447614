package generate

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

func smallFile(t *testing.T) (path string, contents []byte) {
	path = filepath.Join(t.TempDir(), "tactix.db")
	_, err := File(t.Context(), path, Options{Side: 4})
	check(t, err)
	contents, err = os.ReadFile(path)
	check(t, err)
	return path, contents
}

func wantOnlyTablebase(t *testing.T, path string, side int) {
	t.Helper()
	if entries, err := os.ReadDir(filepath.Dir(path)); err != nil || len(entries) != 1 {
		t.Errorf("the folder holds %v (error %v), want only the tablebase", entries, err)
	}
	check(t, checkTables(newJob(t.Context(), nil), path))
	if held, err := listTables(path); err != nil || len(held) != len(index.Tables(side, game.Misere)) {
		t.Errorf("the file holds %v (error %v), want %v", held, err, index.Tables(side, game.Misere))
	}
}

func TestCancellingLeavesTheOldFileAndNoTemporaryFiles(t *testing.T) {
	path, old := smallFile(t)
	for _, step := range []string{"copying nim", "solving tactix/5x5", "writing tactix/5x5/normal"} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := File(ctx, path, Options{OnProgress: func(p Progress) {
			if strings.HasPrefix(p.Step, step) {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling while %s gives the error %v, want context.Canceled", step, err)
		}
		if now, _ := os.ReadFile(path); !bytes.Equal(now, old) {
			t.Errorf("cancelling while %s changed the old file", step)
		}
		wantOnlyTablebase(t, path, 4)
	}
}

func TestNoRunDropsATable(t *testing.T) {
	path, _ := smallFile(t)
	var wg sync.WaitGroup
	for _, side := range []int{4, 5, 4} {
		wg.Go(func() {
			if written, err := File(t.Context(), path, Options{Side: side, Force: true}); err != nil || !written {
				t.Errorf("side %d: written is %t (error %v), want a new file", side, written, err)
			}
		})
	}
	wg.Wait()
	wantOnlyTablebase(t, path, 5)

	contents, err := os.ReadFile(path)
	check(t, err)
	clear(contents[len(contents)/2:][:8192])
	check(t, os.WriteFile(path, contents, 0o644))
	if _, err := File(t.Context(), path, Options{Side: 4}); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("without force, a damaged file gives the error %v, want ErrDamaged", err)
	}
	_, err = File(t.Context(), path, Options{Side: 4, Force: true})
	check(t, err)
	wantOnlyTablebase(t, path, 5)
}

// writeOneTable makes a file of one table, changed by edit but with good checksums.
func writeOneTable(t *testing.T, table index.Table, edit func(block []byte)) string {
	path := filepath.Join(t.TempDir(), "tactix.db")
	solution, err := solve(newJob(t.Context(), nil), table)
	check(t, err)
	w, err := store.Create(path)
	check(t, err)
	check(t, w.Add(table, func(dst []byte, i int) ([]byte, error) {
		dst = solution(dst, i)
		edit(dst)
		return dst, nil
	}))
	check(t, w.Finish())
	return path
}

func TestVerifyFindsAWrongValueUnderAGoodChecksum(t *testing.T) {
	for _, table := range []index.Table{{Rows: 4, Cols: 4}, {Kind: game.Queen, Rule: game.Normal, Cols: 2}} {
		for _, change := range []byte{1, 2} { // the result, or only the length
			path := writeOneTable(t, table, func(block []byte) { block[len(block)-1] -= change })
			_, err := Verify(t.Context(), path, nil)
			if !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), "does not follow") {
				t.Errorf("%v with its last value lowered by %d: Verify gives %v, want a value that does not follow",
					table, change, err)
			}
		}
	}
}

// The table is what a solver would write if its winner took the longest way:
// every result and checksum is right, and each length is one more than a child's.
func TestVerifyRefusesWinsThatAreNotTheQuickest(t *testing.T) {
	for _, table := range []index.Table{{Rows: 4, Cols: 4}, {Kind: game.Nim, Rule: game.Normal, Cols: 4}} {
		wrong := 0
		path := writeOneTable(t, table, func(block []byte) {
			for core := range block {
				p := table.Layout().Position(0, core)
				win, right := table.Value(block, core)
				longest := 0
				for _, m := range p.Moves() {
					_, child := table.Layout().Split(p.Play(m).Bits())
					if opponentWins, left := table.Value(block, child); opponentWins != win {
						longest = max(longest, left+1)
					}
				}
				block[core] = byte(longest)
				if longest != right {
					wrong++
				}
			}
		})
		_, err := Verify(t.Context(), path, nil)
		if !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), "does not follow") {
			t.Errorf("%v with %d wrong lengths: Verify gives %v, want a value that does not follow", table, wrong, err)
		}
	}
}

func TestNeeded(t *testing.T) {
	whole, _ := smallFile(t)
	partial := writeOneTable(t, index.Table{Rows: 4, Cols: 4}, func([]byte) {})
	foreign := filepath.Join(t.TempDir(), "notes.txt")
	check(t, os.WriteFile(foreign, []byte("notes"), 0o644))
	for path, want := range map[string]bool{whole: false, partial: true, foreign: false, whole + ".absent": true} {
		if Needed(path) != want {
			t.Errorf("Needed(%s) is %t, want %t", path, !want, want)
		}
	}
}

func TestCheckingAFileShowsProgress(t *testing.T) {
	path, _ := smallFile(t)
	var steps []string
	_, err := File(t.Context(), path, Options{Side: 4, OnProgress: func(p Progress) { steps = append(steps, p.Step) }})
	check(t, err)
	if !slices.Contains(steps, "reading tactix/4x4/normal") {
		t.Errorf("the steps are %q, want each table's reading among them", steps)
	}
}

func TestALinkToAFileNotYetMade(t *testing.T) {
	for name, links := range map[string]map[string]string{
		"a link":           {"in/t.db": "../new/t.db"},
		"a chain":          {"in/t.db": "next", "in/next": "../new/t.db"},
		"a folder's link":  {"in": "new"},
		"through a folder": {"in": "deep/er", "deep/er/t.db": "../../new/t.db"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for link, target := range links {
				check(t, os.MkdirAll(filepath.Dir(link), 0o755))
				if err := os.Symlink(target, link); err != nil {
					t.Skip("this user may make no links:", err)
				}
			}
			_, err := File(t.Context(), "in/t.db", Options{Side: 4})
			check(t, err)
			wantOnlyTablebase(t, "new/t.db", 4)
			for link := range links {
				if _, err := os.Readlink(link); err != nil {
					t.Errorf("%s is a link no more: %v", link, err)
				}
			}
		})
	}
}

func TestALoopOfLinksIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t.db")
	if err := os.Symlink("t.db", path); err != nil {
		t.Skip("this user may make no links:", err)
	}
	if _, err := File(t.Context(), path, Options{Side: 4}); err == nil {
		t.Error("a link to itself was replaced, want an error")
	}
}

func TestPlanCountsWhatWindowsTakes(t *testing.T) {
	both := index.All
	one := index.Tables(6, game.Misere)
	for _, c := range []struct {
		tables      []index.Table
		goos        string
		least, most int64
	}{
		{one, "linux", 1170 * mebibyte, 1250 * mebibyte},
		{one, "windows", 2 * gibibyte, 2 * gibibyte},
		{both, "windows", 3 * gibibyte, 3 * gibibyte},
	} {
		disk := diskNeeded(c.tables, c.goos)
		if disk < c.least || disk > c.most {
			t.Errorf("%d tables on %s are to take %d bytes, want %d to %d", len(c.tables), c.goos, disk, c.least, c.most)
		}
	}
}

func TestGrowingADamagedFileNamesItAndLeavesIt(t *testing.T) {
	path, _ := smallFile(t)
	contents, err := os.ReadFile(path)
	check(t, err)
	clear(contents[len(contents)/2:][:8192])
	check(t, os.WriteFile(path, contents, 0o644))
	_, err = File(t.Context(), path, Options{})
	if !errors.Is(err, store.ErrDamaged) || !strings.Contains(err.Error(), path) {
		t.Errorf("got the error %v, want ErrDamaged with the file's name", err)
	}
	if now, _ := os.ReadFile(path); !bytes.Equal(now, contents) {
		t.Error("the file was changed")
	}
}
