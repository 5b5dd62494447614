package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterr "go.etcd.io/bbolt/errors"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

const lockTimeout = time.Second

// A File is a tablebase open for reading. It is safe for concurrent use.
type File struct {
	file      *os.File
	size      int64 // when it was opened
	metaPages []byte
	last      atomic.Pointer[state]
	pageSize  int
	mapStart  uintptr // kept, because asking bbolt touches the map, which is fatal once the file is emptied
	db        *bolt.DB
	names     [256][]byte // of the tables that the manifest lists, by slot

	boltMu sync.Mutex // held while bbolt may hold its own lock; see withBoltLock
	stuck  bool       // bbolt panicked under that lock, and never released it
}

// Open opens the file and reads its manifest.
func Open(path string) (*File, error) {
	f := new(File)
	err := f.open(path)
	switch {
	case errors.As(err, new(*fs.PathError)):
		return nil, err // names the file already
	case err != nil:
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func (f *File) open(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("not a regular file")
	case info.Size() == 0:
		return fmt.Errorf("%w: the file is empty", ErrForeign)
	case info.Size() > math.MaxInt:
		gib := float64(info.Size()) / (1 << 30)
		return fmt.Errorf("the file has %.1f GiB, and a 32-bit program can open at most 2: use a 64-bit one", gib)
	}
	f.file, err = os.Open(path)
	if err != nil {
		return err
	}
	info, err = f.file.Stat()
	if err == nil {
		f.size = info.Size()
		f.last.Store(&state{changed: info.ModTime()})
		err = catchPanic(f.openBolt)
	}
	if err != nil {
		return errors.Join(err, ignoreClosed(f.file.Close()))
	}
	if err := f.View(f.readHeader); err != nil {
		return errors.Join(err, f.Close())
	}
	return nil
}

func (f *File) openBolt() (err error) {
	f.db, err = bolt.Open(f.file.Name(), 0, &bolt.Options{
		ReadOnly:     true,
		Timeout:      lockTimeout,
		NoStatistics: true,
		OpenFile:     func(string, int, fs.FileMode) (*os.File, error) { return f.file, nil },
	})
	var system syscall.Errno
	switch {
	case err == nil:
		info := f.db.Info()
		f.pageSize, f.mapStart = info.PageSize, info.Data
		f.metaPages = f.readMetaPages()
		return nil
	case errors.Is(err, bolterr.ErrTimeout):
		return ErrLocked
	case errors.Is(err, bolterr.ErrInvalid), errors.Is(err, bolterr.ErrVersionMismatch):
		return ErrForeign
	case errors.As(err, &system):
		return err // no memory to map it, say: not the file's fault
	}
	return damaged("%v", err)
}

func (f *File) readHeader(tx *Tx) error {
	if size := tx.bolt.Size(); size > f.size {
		return damaged("it is cut short, to %d of %d bytes", f.size, size)
	}
	var format, manifest []byte
	err := catchPanic(func() error {
		if err := f.checkTree(tx.bolt.Cursor().Bucket()); err != nil {
			return err
		}
		header := tx.bolt.Bucket(headerBucket)
		if header == nil {
			return ErrForeign
		}
		if err := f.checkTree(header); err != nil {
			return err
		}
		var ok bool
		format, ok = stripChecksum(headerBucket, formatKey, header.Get(formatKey))
		if !ok {
			return damaged("its format version fails its checksum")
		}
		if version, err := strconv.Atoi(string(format)); err != nil || version > Format {
			return fmt.Errorf("%w: format %s, not %d", ErrNewerFormat, format, Format)
		}
		manifest, ok = stripChecksum(headerBucket, manifestKey, header.Get(manifestKey))
		if !ok {
			return damaged("its manifest fails its checksum")
		}
		return nil
	})
	names := strings.Fields(string(manifest))
	for _, t := range index.All {
		if slices.Contains(names, t.String()) {
			f.names[t.Slot()] = []byte(t.String())
		}
	}
	return err
}

// Has reports whether the manifest lists the table.
func (f *File) Has(t index.Table) bool { return f.names[t.Slot()] != nil }

// Tables returns the tables that the manifest lists, smallest first.
func (f *File) Tables() []index.Table {
	return slices.DeleteFunc(slices.Clone(index.All), func(t index.Table) bool { return !f.Has(t) })
}

// Close releases the file. Every View must have returned.
func (f *File) Close() error {
	if err := f.withBoltLock(f.db.Close); !errors.Is(err, ErrDamaged) {
		return err
	}
	return errors.Join(unmap(f.mapStart, MapSize(f.size)), ignoreClosed(f.file.Close())) // bbolt is stuck, and cannot
}

// MapSize returns the size of bbolt's map of a file. It doubles up to 1 GiB, and then grows by that much.
func MapSize(fileSize int64) int64 {
	size := int64(32 << 10)
	for size < fileSize {
		size += min(size, 1<<30)
	}
	return size
}

func ignoreClosed(err error) error {
	if errors.Is(err, os.ErrClosed) {
		return nil
	}
	return err
}
