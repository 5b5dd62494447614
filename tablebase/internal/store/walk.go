package store

import (
	"unsafe"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// chunkSize is how much of the file a walk reads ahead at a time.
const chunkSize = 4 << 20

// EachBlock visits a table's blocks in order, and so checks their checksums.
func (f *File) EachBlock(t index.Table, visit func(ring uint64, block []byte) error) error {
	return f.View(func(tx *Tx) error {
		blockOf := tx.Walk(t)
		for _, ring := range t.Layout().Rings() {
			block, err := blockOf(ring)
			if err != nil {
				return err
			}
			if err := visit(ring, block); err != nil {
				return err
			}
		}
		return nil
	})
}

// Walk returns [Tx.Block] for a reader who will ask for all of a table's blocks in order.
//
// bbolt tells the system to expect random access, so the map of a cold file would
// be filled a page at a time, ten times slower. Reading each chunk in the ordinary
// way, as the walk enters it, brings all of its pages into the system's cache.
func (tx *Tx) Walk(t index.Table) func(ring uint64) ([]byte, error) {
	buffer, entered := make([]byte, 256<<10), map[int64]bool{}
	readsAhead := len(t.Layout().Rings()) > 1 && !tx.state.touched
	return func(ring uint64) ([]byte, error) {
		block, err := tx.Block(t, ring)
		if err != nil {
			return nil, err
		}
		if chunk := int64(uintptr(unsafe.Pointer(&block[0]))-tx.file.mapStart) / chunkSize; readsAhead && !entered[chunk] {
			entered[chunk] = true
			tx.file.readAhead(chunk, buffer)
		}
		return block, nil
	}
}

func (f *File) readAhead(chunk int64, buffer []byte) {
	for done := 0; done < chunkSize; done += len(buffer) {
		if _, err := f.file.ReadAt(buffer, chunk*chunkSize+int64(done)); err != nil {
			return // the file's end, or damage that the walk will report
		}
	}
}
