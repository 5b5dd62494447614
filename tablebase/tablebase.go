// Package tablebase looks up positions of TacTix, Nim and Queen's Home in a
// file that holds them all solved. The command "tactix generate" or the package
// generate makes the file.
//
// Every value is for the player to move, and on a move, for the player who
// makes it. Whatever has happened to the file, a lookup gives the right value
// or an error.
package tablebase

import (
	"context"
	"errors"
	"fmt"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// Format is the newest version of the file format that this package reads.
const Format = store.Format

// Errors to test for with [errors.Is]. A file that does not exist gives
// [io/fs.ErrNotExist].
var (
	ErrForeign     = store.ErrForeign     // the file is something else
	ErrNewerFormat = store.ErrNewerFormat // a later release made the file
	ErrDamaged     = store.ErrDamaged     // the file is cut short, corrupt, or was overwritten while open
	ErrLocked      = store.ErrLocked      // another program has the file open for writing

	// ErrUnsolved matches a [*MissingTableError] for a board six squares long under the normal rule.
	ErrUnsolved = errors.New("the tablebase does not hold this board under the normal rule")
)

// A MissingTableError is for a position that a larger file would hold.
type MissingTableError struct {
	Side int       // the size to generate: 6 for 6×6
	Rule game.Rule // of the lookup. 6×6 is generated for one rule at a time

	sixWide bool
}

// Is makes the error match [ErrUnsolved], where that applies.
func (e *MissingTableError) Is(target error) bool {
	return target == ErrUnsolved && e.sixWide && e.Rule == game.Normal
}

func (e *MissingTableError) Error() string {
	return fmt.Sprintf("the tablebase lacks the table for this position: make it with %q", e.Command())
}

// Command returns the command line that makes the table.
func (e *MissingTableError) Command() string {
	command := fmt.Sprintf("tactix generate --size %dx%[1]d", e.Side)
	if e.Side == game.MaxSide && e.Rule == game.Normal {
		return command + " --rule normal"
	}
	return command
}

// A DB is a tablebase file, open for reading. It is safe for concurrent use.
type DB struct{ file *store.File }

// Open opens a tablebase. The file is mapped, not read, so its size is no matter.
func Open(path string) (*DB, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	return &DB{file}, nil
}

// Close releases the file. Call it once every lookup has returned.
func (db *DB) Close() error { return db.file.Close() }

// Check makes one small read, to tell whether the file is still readable.
func (db *DB) Check() error { return db.file.Check() }

// CheckAll reads the whole file, and checks every checksum.
func (db *DB) CheckAll() error { return db.CheckAllContext(context.Background()) }

// CheckAllContext is [DB.CheckAll], but stops with the context's error once that is done.
func (db *DB) CheckAllContext(ctx context.Context) error {
	for _, t := range db.file.Tables() {
		if err := db.file.EachBlock(t, func(uint64, []byte) error { return ctx.Err() }); err != nil {
			return err
		}
	}
	return nil
}

// MaxSide returns the side of the largest square board that the file holds for a rule.
func (db *DB) MaxSide(rule game.Rule) int {
	for side := game.MaxSide; side >= index.MinSide; side-- {
		full, _ := game.FullBoard(side, side) // a size that there is
		if _, found := index.Find(full, rule, db.file.Has); found {
			return side
		}
	}
	return 0
}

// Lookup returns the value of a position.
func (db *DB) Lookup(p game.Position, rule game.Rule) (Value, error) {
	return inOwnView(db, (*View).Lookup, p, rule)
}

// Rank returns the value of a position and of each of its moves.
func (db *DB) Rank(p game.Position, rule game.Rule) (Ranking, error) {
	return inOwnView(db, (*View).Rank, p, rule)
}

// inOwnView makes one lookup in a view of its own.
func inOwnView[T any](
	db *DB, look func(*View, game.Position, game.Rule) (T, error), p game.Position, rule game.Rule,
) (T, error) {
	var found, none T
	err := db.View(func(v *View) (err error) {
		found, err = look(v, p, rule)
		return err
	})
	if err != nil {
		return none, err
	}
	return found, nil
}
