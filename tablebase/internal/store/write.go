package store

import (
	"errors"
	"hash/crc32"
	"os"
	"runtime"
	"slices"
	"strconv"

	bolt "go.etcd.io/bbolt"
	"golang.org/x/sync/errgroup"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

const (
	// Leaves are rounded up to pages. With 1024 the 5×5 tables are half as large
	// again, and with 4096 the 6×6 table a ninth larger.
	pageSize = 2048

	batchSize = 8 << 20 // bytes a transaction; bbolt holds them all in memory
)

// A Writer makes a new file, which is no tablebase until Finish has returned.
type Writer struct {
	db       *bolt.DB
	manifest []byte
	batch    []byte
	syncing  errgroup.Group // of at most one
}

// Create starts a file at a path where there is none.
func Create(path string) (*Writer, error) {
	db, err := bolt.Open(path, 0o644, &bolt.Options{
		Timeout:        lockTimeout,
		PageSize:       pageSize,
		NoSync:         true, // only Finish waits for the disk
		NoGrowSync:     true,
		NoFreelistSync: true,
	})
	if err != nil {
		return nil, err
	}
	w := &Writer{db: db, batch: make([]byte, 0, batchSize)}
	w.syncing.SetLimit(1)
	return w, nil
}

// Add writes a table. It calls appendBlock for each of the table's rings in
// turn, with the ring's place in [index.Layout.Rings].
func (w *Writer) Add(t index.Table, appendBlock func(dst []byte, i int) ([]byte, error)) error {
	name := []byte(t.String())
	w.manifest = append(append(w.manifest, name...), '\n')
	recordSize := t.BlockSize() + crc32.Size
	next := 0
	for rings := range slices.Chunk(t.Layout().Rings(), batchSize/recordSize) {
		err := w.db.Update(func(tx *bolt.Tx) error {
			bucket, err := tx.CreateBucketIfNotExists(name)
			if err != nil {
				return err
			}
			bucket.FillPercent = 1 // keys arrive in order
			for i, ring := range rings {
				block, err := appendBlock(w.batch[i*recordSize:i*recordSize], next+i)
				if err != nil {
					return err
				}
				key := blockKey(ring)
				if err := bucket.Put(key, appendChecksum(name, key, block)); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		next += len(rings)
		if len(rings) > 1 {
			// bbolt drops a copy of each batch. Beside a gigabyte of solved blocks,
			// the collector would let a gigabyte of those pile up.
			runtime.GC()
			w.startSync()
		}
	}
	return nil
}

// startSync sends what is written so far to the disk, without waiting, unless
// that is already under way. For 6×6 it cuts the wait in Finish from 3 s to 0.1.
// Close returns its error, which the system may report only once.
func (w *Writer) startSync() {
	path := w.db.Path()
	w.syncing.TryGo(func() error {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(file.Sync(), file.Close())
	})
}

// Finish writes the manifest and closes the file, with all of it on the disk.
func (w *Writer) Finish() error {
	err := w.db.Update(func(tx *bolt.Tx) error {
		header, err := tx.CreateBucket(headerBucket)
		if err != nil {
			return err
		}
		return errors.Join(
			header.Put(formatKey, appendChecksum(headerBucket, formatKey, []byte(strconv.Itoa(Format)))),
			header.Put(manifestKey, appendChecksum(headerBucket, manifestKey, w.manifest)),
		)
	})
	if err != nil {
		return err
	}
	// Damage to bbolt's newest meta page undoes one commit: let it be an empty one.
	var size int64
	err = w.db.Update(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	path := w.db.Path()
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(size), file.Sync(), file.Close()) // bbolt pads its files
}

// Close lets go of the file. It may be called again, and after Finish.
func (w *Writer) Close() error { return errors.Join(w.syncing.Wait(), w.db.Close()) }
