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
	// the loser dragging. It is Unknown where only a 6×6 table holds the position.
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
	place, err := v.find(p, rule)
	if err != nil {
		return Value{}, err
	}
	return v.read(place, p)
}

// Holds reports whether the file holds a position, and so all that can follow from it.
func (v *View) Holds(p game.Position, rule game.Rule) bool {
	_, found := index.Find(p, rule, v.file.Has)
	return found
}

// HeapSize returns the Nim heap that a board stands for when the last piece wins:
// its Grundy value. It is known if the pieces fit 5×5, and the file has that table.
func (v *View) HeapSize(p game.Position) (size int, known bool, err error) {
	place, fits := index.HeapSizeTable.Fit(p)
	if p.Kind() != game.TacTix || !fits || !v.file.Has(place.Table) {
		return 0, false, nil
	}
	ring, core := place.Locate(p)
	block, err := v.tx.Block(place.Table, ring)
	if err != nil {
		return 0, false, err
	}
	return int(block[core]), true, nil
}

func (v *View) find(p game.Position, rule game.Rule) (index.Place, error) {
	place, found := index.Find(p, rule, v.file.Has)
	if !found {
		return place, &MissingTableError{Side: place.Side(), Rule: rule, sixWide: place.Cols == game.MaxSide}
	}
	return place, nil
}

func (v *View) read(place index.Place, p game.Position) (value Value, err error) {
	ring, core := place.Locate(p)
	block, err := v.tx.Block(place.Table, ring)
	if err != nil {
		return Value{}, err
	}
	value.Win, value.MovesLeft = place.Value(block, core)
	return value, nil
}
