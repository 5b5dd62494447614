package store

import (
	"encoding/binary"
	"errors"
	"fmt"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

var errPanicked = damaged("its pages make no sense")

// catchPanic runs a call into bbolt, and turns a panic or memory fault into an error.
func catchPanic(call func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errPanicked
		}
	}()
	return call()
}

// withBoltLock runs a call that takes bbolt's lock. A panic leaves that lock held,
// so after one, further calls are refused instead of waiting for ever.
func (f *File) withBoltLock(call func() error) error {
	f.boltMu.Lock()
	defer f.boltMu.Unlock()
	if f.stuck {
		return errPanicked
	}
	err := catchPanic(call)
	f.stuck = errors.Is(err, errPanicked)
	return err
}

// checkTree makes sure that no branch of a bucket leads back to a page above
// it. bbolt would follow the loop until the stack overflowed, which no program
// can recover from. The tree is balanced, so the first leaf ends the walk.
func (f *File) checkTree(b *bolt.Bucket) error {
	// A bbolt page is a header, then elements. Those of a branch end in a page number.
	const headerSize, flagsAt, countAt, elementSize, childAt, branch = 16, 8, 10, 16, 8, 1
	order := binary.NativeEndian

	if b.Root() == 0 {
		return nil // small enough to lie inside its parent
	}
	page := make([]byte, f.pageSize)
	branches := map[uint64]bool{}
	queue := []uint64{uint64(b.Root())}
	for ; len(queue) > 0; queue = queue[1:] {
		if _, err := f.file.ReadAt(page, int64(queue[0])*int64(f.pageSize)); err != nil {
			return damaged("page %d cannot be read", queue[0])
		}
		if order.Uint16(page[flagsAt:]) != branch {
			break
		}
		count := int(order.Uint16(page[countAt:]))
		if branches[queue[0]] || count == 0 || headerSize+count*elementSize > len(page) {
			return damaged("page %d is no proper branch", queue[0])
		}
		branches[queue[0]] = true
		for i := range count {
			queue = append(queue, order.Uint64(page[headerSize+i*elementSize+childAt:]))
		}
	}
	for _, leaf := range queue {
		if branches[leaf] {
			return damaged("page %d leads back to itself", leaf)
		}
	}
	return nil
}
