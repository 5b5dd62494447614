// Package generate solves the games, writes the tablebase file, and verifies it.
//
// A move only takes pieces away, so a position's children always come before
// it in the order of their bits, and one pass in that order solves a game
// with no search.
package generate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// DefaultSide is the side of the largest board that [File] solves unless told otherwise.
const DefaultSide = 5

// Options adjust [File]. The zero value makes the default file.
type Options struct {
	Side  int  // solve every board up to Side×Side: 4, 5 or 6
	Force bool // write a new file even if the old one is intact, damaged or foreign

	OnStart    func(Plan)     // if set, called once there is work to do
	OnProgress func(Progress) // if set, called now and then, by one goroutine at a time
}

// A Plan says what a run is going to make, and about what it needs.
type Plan struct {
	Side         int
	Memory, Disk int64 // bytes
}

// Progress says how far one step of long work has come.
type Progress struct {
	Step        string // such as "solving tactix/6x6/misere"
	Done, Total int    // blocks
}

// File makes the tablebase at path, and reports whether it had to: a file that
// already holds the tables intact is left alone. The new file keeps every table
// that the old one listed. It is written aside and renamed into place, so a
// failed or cancelled run leaves the old one whole, and its readers undisturbed.
// A second run on the same path waits for the first.
func File(ctx context.Context, path string, opts Options) (written bool, err error) {
	side := cmp.Or(opts.Side, DefaultSide)
	if side < index.MinSide || side > game.MaxSide {
		return false, fmt.Errorf("no table has side %d: choose from %d to %d", side, index.MinSide, game.MaxSide)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target // replace the file, not a link to it
	}
	draft, err := openDraft(ctx, path)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, draft.discard()) }()

	held, err := listTables(ctx, path, !opts.Force)
	switch {
	case errors.Is(err, fs.ErrNotExist), opts.Force && replaceable(err):
	case err != nil:
		return false, err
	case !opts.Force && hasAllTables(held, side):
		return false, nil
	}
	for _, t := range held {
		if t.Kind == game.TacTix {
			side = max(side, int(t.Size))
		}
	}
	if opts.OnStart != nil {
		opts.OnStart(plan(side))
	}
	if err := write(newJob(ctx, opts.OnProgress), draft.path, index.Tables(side)); err != nil {
		return false, err
	}
	return true, draft.publish()
}

// Needed reports whether there is no file at path, or only a tablebase without
// the tables that every program may count on: 4×4 and the heap games.
func Needed(path string) bool {
	held, err := listTables(context.Background(), path, false)
	return errors.Is(err, fs.ErrNotExist) || err == nil && !hasAllTables(held, index.MinSide)
}

func hasAllTables(tables []index.Table, side int) bool {
	return !slices.ContainsFunc(index.Tables(side), func(t index.Table) bool { return !slices.Contains(tables, t) })
}

func replaceable(err error) bool {
	return errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrForeign) || errors.Is(err, store.ErrNewerFormat)
}

// listTables returns the tables that a file lists, and if asked, checks their checksums.
func listTables(ctx context.Context, path string, check bool) (tables []index.Table, err error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if !check {
		return file.Tables(), nil
	}
	for _, t := range file.Tables() {
		if err := eachBlock(newJob(ctx, nil), file, t, func(uint64, []byte) {}); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return file.Tables(), nil
}

// plan rounds up what each size has been measured to take.
func plan(side int) Plan {
	const mebibyte = 1 << 20
	memory, disk := [...]int64{32, 120, 1150}, [...]int64{1, 12, 1180}
	return Plan{side, memory[side-index.MinSide] * mebibyte, disk[side-index.MinSide] * mebibyte}
}

func write(j *job, path string, tables []index.Table) (err error) {
	w, err := store.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	for _, t := range tables {
		solution, err := solve(j, t)
		if err != nil {
			return err
		}
		j.begin("writing", t)
		err = w.Add(t, func(dst []byte, i int) ([]byte, error) { return solution(dst, i), j.advance() })
		if err != nil {
			return err
		}
	}
	return w.Finish()
}

// A solution appends the block of a table's i'th ring to dst.
type solution func(dst []byte, i int) []byte

func solve(j *job, t index.Table) (solution, error) {
	j.begin("solving", t)
	if t.Kind != game.TacTix {
		block := solveHeaps(t)
		return func(dst []byte, _ int) []byte { return append(dst, block...) }, j.advance()
	}
	s := newSolver(t, t.Layout().Rings())
	return s.appendBlock, s.run(j)
}
