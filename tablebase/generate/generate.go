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
	"os"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// DefaultSide is the side of the largest board that [File] solves unless told otherwise.
const DefaultSide = 5

// Options adjust [File]. The zero value makes the default file.
type Options struct {
	Side  int       // solve every board up to Side×Side: 4, 5 or 6. 5 brings 4×6 and the heap sizes too
	Rule  game.Rule // of the 6×6 table; every smaller one is solved for both
	Force bool      // write a new file even if the old one is intact, damaged or foreign

	OnWait     func()         // if set, called before waiting for another run on the same path
	OnStart    func(Plan)     // if set, called once there is work to do
	OnProgress func(Progress) // if set, called now and then, by one goroutine at a time
}

// Progress says how far one step of long work has come.
type Progress struct {
	Step        string // such as "solving tactix/6x6/misere"
	Done, Total int    // blocks
}

// File makes the tablebase at path, and reports whether it had to: a file that
// already holds the tables intact is left alone. The new file keeps every table
// that the old one listed: copied, or with Force, solved again. It is written aside and renamed into place, so a
// failed or cancelled run leaves the old one whole, and its readers undisturbed.
// A second run on the same path waits for the first. If the system's limits leave
// too little memory for 6×6, it fails before it starts.
func File(ctx context.Context, path string, opts Options) (written bool, err error) {
	side := cmp.Or(opts.Side, DefaultSide)
	if side < index.MinSide || side > game.MaxSide {
		return false, fmt.Errorf("no table has side %d: choose from %d to %d", side, index.MinSide, game.MaxSide)
	}
	if opts.Rule > game.Normal {
		return false, fmt.Errorf("unknown rule %d", opts.Rule)
	}
	path = followLinks(path)
	j, wanted := newJob(ctx, opts.OnProgress), index.Tables(side, opts.Rule)

	// The lock matters only if there is something to write: the folder may be read-only.
	draft, lockErr := openDraft(ctx, path, opts.OnWait)
	if lockErr == nil {
		defer func() {
			discardErr := draft.discard()
			if written || err != nil {
				err = errors.Join(err, discardErr)
			}
		}()
	}
	if err := ctx.Err(); err != nil {
		return false, err
	}

	held, err := listTables(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), opts.Force && replaceable(err):
	case err != nil:
		return false, err
	case !opts.Force && hasAll(held, wanted):
		return false, checkTables(j, path) // otherwise copying them does, and reads the file only once
	}
	if lockErr != nil {
		return false, lockErr
	}
	tables := slices.DeleteFunc(slices.Clone(index.All), func(t index.Table) bool {
		return !slices.Contains(wanted, t) && !slices.Contains(held, t)
	})
	if opts.Force {
		held = nil
	}
	needs := plan(tables, held)
	if needs.Side == game.MaxSide { // a smaller run needs less than the estimate can be off by
		if err := checkMemory(os.DirFS("/"), needs.Memory, mapped(tables)+mapped(held)); err != nil {
			return false, err
		}
	}
	if opts.OnStart != nil {
		opts.OnStart(needs)
	}
	if err := writeDraft(j, draft, tables, len(held) > 0); err != nil {
		return false, err
	}
	return true, draft.publish()
}

// writeDraft closes the old file before it returns, since Windows replaces no open one.
func writeDraft(j *job, d *draft, tables []index.Table, copyOld bool) (err error) {
	if !copyOld {
		return write(j, d.path, tables, nil)
	}
	old, err := store.Open(d.final)
	if err != nil {
		return err
	}
	if err = write(j, d.path, tables, old); errors.Is(err, store.ErrDamaged) {
		err = fmt.Errorf("%s: %w", d.final, err)
	}
	return errors.Join(err, old.Close())
}

// Needed reports whether there is no file at path, or only a tablebase without
// the tables that every program may count on: 4×4 and the heap games.
func Needed(path string) bool {
	held, err := listTables(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && !hasAll(held, index.Tables(index.MinSide, game.Misere))
}

func hasAll(held, wanted []index.Table) bool {
	return !slices.ContainsFunc(wanted, func(t index.Table) bool { return !slices.Contains(held, t) })
}

func replaceable(err error) bool {
	return errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrForeign) || errors.Is(err, store.ErrNewerFormat)
}

// listTables returns the tables that a file lists.
func listTables(path string) ([]index.Table, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	return file.Tables(), file.Close()
}

// checkTables checks every checksum of a file.
func checkTables(j *job, path string) (err error) {
	file, err := store.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	for _, t := range file.Tables() {
		if err := eachBlock(j, file, t, func(uint64, []byte) {}); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}
