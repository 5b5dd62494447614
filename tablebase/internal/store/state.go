package store

import (
	"bytes"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A state is the open file as it was at one time of change. A new file renamed
// over the old one is no change: readers keep the old.
type state struct {
	changed time.Time
	// touched says that the time has changed since the file was opened. That may be all,
	// but somebody may also be writing, so a block is copied out before it is checked.
	touched bool
	trees   [256]struct { // by slot. Each is checked on first use, which keeps Open quick
		once sync.Once
		err  error
	}
}

var errOverwritten = damaged("it was overwritten while open")

// state returns the present one, or an error if the file is no longer the one that was opened.
func (f *File) state() (*state, error) {
	now, err := f.file.Stat()
	if err != nil {
		return nil, err
	}
	last := f.last.Load()
	switch {
	case now.Size() != f.size:
		return nil, errOverwritten
	case now.ModTime().Equal(last.changed):
		return last, nil
	case !bytes.Equal(f.readMetaPages(), f.metaPages):
		return nil, errOverwritten
	}
	next := &state{changed: now.ModTime(), touched: true}
	f.last.Store(next)
	return next, nil
}

// checkStill fails if what was read in a state may have changed between its checksum and its use.
func (f *File) checkStill(s *state) error {
	now, err := f.state()
	if err == nil && now != s && !s.touched {
		return damaged("it was overwritten while open, or its time was changed")
	}
	return err
}

// readMetaPages returns the two with which a bbolt file begins, or as much of them as there is.
func (f *File) readMetaPages() []byte {
	pages := make([]byte, 2*f.pageSize)
	n, _ := f.file.ReadAt(pages, 0)
	return pages[:n]
}

// bucket returns a table's, once the trees that lead to its blocks are known to be sound.
func (tx *Tx) bucket(name []byte, slot uint8) (*bolt.Bucket, error) {
	tree := &tx.state.trees[slot]
	tree.once.Do(func() {
		tree.err = errPanicked // unless this returns
		if err := tx.file.checkTree(tx.bolt.Cursor().Bucket()); err != nil {
			tree.err = err
		} else if b := tx.bolt.Bucket(name); b == nil {
			tree.err = damaged("table %s is gone", name)
		} else {
			tree.err = tx.file.checkTree(b)
		}
	})
	if tree.err != nil {
		return nil, tree.err
	}
	return tx.bolt.Bucket(name), nil
}
