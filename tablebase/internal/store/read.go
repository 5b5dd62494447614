package store

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// A Tx reads blocks, checking each only once. It is for one goroutine, and it
// and its blocks are valid only inside [File.View].
type Tx struct {
	file    *File
	bolt    *bolt.Tx
	state   *state
	table   *bolt.Bucket // of the last block's table
	last    blockID
	block   []byte
	checked map[blockID][]byte
}

// mostCopies keeps a walk over a touched 6×6 table from holding all of it.
const mostCopies = 1024

// A blockID is a ring above its table's slot.
type blockID uint64

// View runs read in one transaction. If it returns an error, nothing that read
// saw may be believed.
func (f *File) View(read func(*Tx) error) (err error) {
	tx := &Tx{file: f}
	if tx.state, err = f.state(); err != nil {
		return err
	}
	err = f.withBoltLock(func() (err error) {
		tx.bolt, err = f.db.Begin(false)
		return err
	})
	if err != nil {
		return err
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		// Blocks point into the mapped file, so a fault may strike in read
		// itself. Any other panic there is the caller's own.
		cause := recover()
		err = cmp.Or(f.withBoltLock(tx.bolt.Rollback), f.checkStill(tx.state), err)
		if _, fault := cause.(interface{ Addr() uintptr }); fault {
			err = damaged("a part of it cannot be read")
		} else if cause != nil {
			panic(cause)
		}
	}()
	return read(tx)
}

// Check makes the smallest read that shows the file to be readable.
func (f *File) Check() error { return f.View((*Tx).checkHeader) }

func (tx *Tx) checkHeader() error {
	return catchPanic(func() error {
		if _, ok := stripChecksum(headerBucket, formatKey, tx.bolt.Bucket(headerBucket).Get(formatKey)); !ok {
			return damaged("its format version fails its checksum")
		}
		return nil
	})
}

// Block returns a block of a table that the file has.
func (tx *Tx) Block(t index.Table, ring uint64) ([]byte, error) {
	id := blockID(ring<<8) | blockID(t.Slot())
	if id == tx.last {
		return tx.block, nil
	}
	if block, ok := tx.checked[id]; ok {
		return block, nil
	}
	var block []byte
	err := catchPanic(func() (err error) {
		block, err = tx.fetch(t, ring)
		return err
	})
	if err != nil {
		tx.last = 0
		return nil, err
	}
	if tx.block != nil { // most transactions read one block, and need no map
		if tx.checked == nil || tx.state.touched && len(tx.checked) == mostCopies {
			tx.checked = make(map[blockID][]byte, 64)
		}
		tx.checked[id] = block
	}
	tx.last, tx.block = id, block
	return block, nil
}

func (tx *Tx) fetch(t index.Table, ring uint64) (_ []byte, err error) {
	name := tx.file.names[t.Slot()]
	if t.Slot() != uint8(tx.last) {
		if tx.table, err = tx.bucket(name, t.Slot()); err != nil {
			return nil, err
		}
	}
	key := blockKey(ring)
	record := tx.table.Get(key)
	// The length comes first: a damaged one could send the checksum over gigabytes.
	if len(record) != t.BlockSize()+crc32.Size {
		return nil, damaged("block %x of %v is gone", ring, t)
	}
	if tx.state.touched {
		record = bytes.Clone(record)
	}
	block, ok := stripChecksum(name, key, record)
	if !ok {
		return nil, damaged("block %x of %v fails its checksum", ring, t)
	}
	return block, nil
}
