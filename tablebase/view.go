package tablebase

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// A Value is the outcome of a position under perfect play.
type Value struct {
	Win bool
	// MovesLeft counts both players' moves to the end, the winner hurrying and
	// the loser dragging. It is Unknown where only the 6×6 table holds the position.
	MovesLeft int
}

// Unknown is the [Value.MovesLeft] of a table that keeps only results.
const Unknown = -1

// A View makes many lookups for little more than the price of one: they share
// a transaction, and a block that they share is checked once. It is for one
// goroutine, and valid only inside [DB.View].
type View struct {
	file *store.File
	tx   *store.Tx
}

// View calls read with a view of the file. If it returns an error, discard
// what read has found: the file may have changed under it.
func (db *DB) View(read func(*View) error) error {
	return db.file.View(func(tx *store.Tx) error { return read(&View{db.file, tx}) })
}

// Lookup returns the value of a position.
func (v *View) Lookup(p game.Position, rule game.Rule) (Value, error) {
	table, shift, err := v.tableFor(p, rule)
	if err != nil {
		return Value{}, err
	}
	return v.read(table, p.Bits()>>shift)
}

func (v *View) tableFor(p game.Position, rule game.Rule) (table index.Table, shift int, err error) {
	table, shift = index.For(p, rule)
	switch {
	case v.file.Has(table):
		return table, shift, nil
	case !table.Solvable():
		return table, 0, ErrUnsolved
	}
	return table, 0, &MissingTableError{Side: max(int(table.Size), index.MinSide)}
}

func (v *View) read(table index.Table, bits uint64) (value Value, err error) {
	ring, core := table.Layout().Locate(bits)
	block, err := v.tx.Block(table, ring)
	if err != nil {
		return Value{}, err
	}
	value.Win, value.MovesLeft = table.Value(block, core)
	return value, nil
}
