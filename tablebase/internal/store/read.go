package store

import (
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
	bucket  *bolt.Bucket // of the last block's table
	last    blockID
	block   []byte
	checked map[blockID][]byte
}

// A blockID is a ring above its table's slot.
type blockID uint64

// View runs read in one transaction. If it returns an error, nothing that read
// saw may be believed.
func (f *File) View(read func(*Tx) error) (err error) {
	if err := f.checkUnchanged(); err != nil {
		return err
	}
	tx := &Tx{file: f}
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
		err = cmp.Or(f.withBoltLock(tx.bolt.Rollback), f.checkUnchanged(), err)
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
		if tx.checked == nil {
			tx.checked = make(map[blockID][]byte, 64)
		}
		tx.checked[id] = block
	}
	tx.last, tx.block = id, block
	return block, nil
}

func (tx *Tx) fetch(t index.Table, ring uint64) ([]byte, error) {
	table := tx.file.tables[t.Slot()]
	if t.Slot() != uint8(tx.last) {
		tx.bucket = tx.bolt.Bucket(table.name)
		if tx.bucket == nil {
			return nil, damaged("table %v is gone", t)
		}
		table.once.Do(func() { table.err = tx.file.checkTree(tx.bucket) })
		if table.err != nil {
			return nil, table.err
		}
	}
	key := blockKey(ring)
	record := tx.bucket.Get(key)
	// The length comes first: a damaged one could send the checksum over gigabytes.
	if len(record) != t.BlockSize()+crc32.Size {
		return nil, damaged("block %x of %v is gone", ring, t)
	}
	block, ok := stripChecksum(table.name, key, record)
	if !ok {
		return nil, damaged("block %x of %v fails its checksum", ring, t)
	}
	return block, nil
}
