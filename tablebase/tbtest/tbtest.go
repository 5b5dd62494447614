// Package tbtest gives tests a real tablebase file. It is a part of this
// project's tests, and not for import.
package tbtest

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/generate"
	"github.com/tactix-game/tactix/tablebase/notation"
)

var (
	mu    sync.Mutex
	files = map[int][]byte{} // by side: each is solved once for all of a package's tests
)

// File returns the path of a file that the test may do with as it likes, with
// the boards up to side×side.
func File(t testing.TB, side int) string {
	t.Helper()
	mu.Lock()
	defer mu.Unlock()
	path := filepath.Join(t.TempDir(), "tactix.db")
	if contents, solved := files[side]; solved {
		Check(t, os.WriteFile(path, contents, 0o644))
		return path
	}
	_, err := generate.File(t.Context(), path, generate.Options{Side: side})
	Check(t, err)
	files[side], err = os.ReadFile(path)
	Check(t, err)
	return path
}

// LargeFile returns the path of a file with 6×6, to read only: the one that
// TACTIX_6X6 names, which is made if need be. Without that, the test is skipped.
// The test must have "6x6" in its name, by which CI selects it.
func LargeFile(t testing.TB) string {
	t.Helper()
	path := os.Getenv("TACTIX_6X6")
	if path == "" {
		t.Skip("this needs the 6×6 table: set TACTIX_6X6 to an absolute path with room for 1.2 GiB")
	}
	_, err := generate.File(t.Context(), path, generate.Options{Side: game.MaxSide})
	Check(t, err)
	return path
}

// Open opens the file at path until the test ends.
func Open(t testing.TB, path string) *tablebase.DB {
	t.Helper()
	db, err := tablebase.Open(path)
	Check(t, err)
	t.Cleanup(func() { Check(t, db.Close()) })
	return db
}

// View runs read on a new file with the boards up to side×side.
func View(t testing.TB, side int, read func(*tablebase.View)) {
	t.Helper()
	Check(t, Open(t, File(t, side)).View(func(v *tablebase.View) error {
		read(v)
		return nil
	}))
}

// Board returns the TacTix position that text describes.
func Board(text string) game.Position { return Must(notation.Parse(game.TacTix, text)) }

// Must returns v, and panics if there is an error.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Check ends the test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
