package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

const pageSize = 2048

// readAll returns the blocks of the given tables, end to end.
func readAll(path string, tables []index.Table, into []byte) ([]byte, error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	err = file.View(func(tx *store.Tx) error {
		for _, t := range tables {
			if !file.Has(t) {
				return errors.New("a table has vanished")
			}
			for _, ring := range t.Layout().Rings() {
				block, err := tx.Block(t, ring)
				if err != nil {
					return err
				}
				into = append(into, block...)
			}
		}
		return nil
	})
	return into, err
}

// A damagedFile is a file that a test damages and then restores.
type damagedFile struct {
	*testing.T
	file            *os.File
	tables          []index.Table
	original, right []byte
	scratch         []byte
	refused         int
}

func newDamagedFile(t *testing.T, side int) *damagedFile {
	path := File(t, side)
	f := &damagedFile{
		T:        t,
		file:     Must(os.OpenFile(path, os.O_RDWR, 0)),
		tables:   index.Tables(side, game.Misere),
		original: Must(os.ReadFile(path)),
	}
	t.Cleanup(func() { f.file.Close() })
	f.right = Must(readAll(path, f.tables, nil))
	f.scratch = make([]byte, 0, len(f.right))
	return f
}

// check wants the right contents or a known error, then restores the bytes from one offset to another.
func (f *damagedFile) check(from, to int) {
	f.Helper()
	got, err := readAll(f.file.Name(), f.tables, f.scratch)
	switch {
	case errors.Is(err, store.ErrDamaged), errors.Is(err, store.ErrForeign):
		f.refused++
	case err != nil:
		f.Errorf("damage at %d: an unclear error: %v", from, err)
	case !bytes.Equal(got, f.right):
		f.Errorf("damage at %d: wrong contents", from)
	}
	Must(f.file.WriteAt(f.original[from:to], int64(from)))
}

func (f *damagedFile) write(at int, b ...byte) {
	f.Helper()
	Must(f.file.WriteAt(b, int64(at)))
	f.check(at, at+len(b))
}

// pages returns the offsets of the pages with those flags: 1 for a branch, 2 for a leaf, 4 for a meta page.
func (f *damagedFile) pages(flags uint16) (offsets []int) {
	for at := 0; at < len(f.original); at += pageSize {
		if binary.NativeEndian.Uint64(f.original[at:]) == uint64(at/pageSize) &&
			binary.NativeEndian.Uint16(f.original[at+8:])&flags != 0 {
			offsets = append(offsets, at)
		}
	}
	return offsets
}

func TestDamageGivesTheRightBlocksOrAnError(t *testing.T) {
	for side, rounds := range map[int]int{4: 500, 5: 60} {
		if testing.Short() {
			rounds /= 10
		}
		f, rng := newDamagedFile(t, side), rand.New(rand.NewPCG(11, uint64(side)))
		structure := f.pages(1 | 2 | 4)
		for range rounds {
			// Anywhere; then where bbolt keeps its pointers and lengths; then cut short.
			for _, at := range []int{rng.IntN(len(f.original)), structure[rng.IntN(len(structure))] + rng.IntN(80)} {
				f.write(at, f.original[at]^byte(1+rng.IntN(255)))
			}
			length := rng.IntN(len(f.original)) >> rng.IntN(12)
			Check(t, f.file.Truncate(int64(length)))
			f.check(length, len(f.original))
		}
		if f.refused < 3*rounds/2 {
			t.Errorf("side %d: only %d of %d damaged copies were refused", side, f.refused, 3*rounds)
		}
	}
}

// Without checkTree, this ends the process with a stack overflow.
func TestABranchThatLeadsToItself(t *testing.T) {
	f := newDamagedFile(t, 5)
	branches := f.pages(1)
	for i, at := range branches {
		if i%8 == 0 || i > len(branches)-4 {
			f.write(at+16+8, binary.NativeEndian.AppendUint64(nil, uint64(at/pageSize))...)
		}
	}
	if f.refused == 0 {
		t.Error("no file with a looping branch was refused")
	}
}

func TestEachKindOfBadFileHasItsError(t *testing.T) {
	edit := func(path string, change func(*bolt.Tx) error) string {
		db := Must(bolt.Open(path, 0o644, nil))
		Check(t, errors.Join(db.Update(change), db.Close()))
		return path
	}
	temp := func(name string, contents []byte) string {
		path := filepath.Join(t.TempDir(), name)
		Check(t, os.WriteFile(path, contents, 0o644))
		return path
	}
	locked := File(t, 4)
	defer Must(bolt.Open(locked, 0, nil)).Close()
	cases := map[string]error{
		temp("empty", nil): store.ErrForeign,
		temp("text", bytes.Repeat([]byte("text\n"), 9000)): store.ErrForeign,
		edit(temp("other", nil), func(tx *bolt.Tx) error {
			return Must(tx.CreateBucket([]byte("users"))).Put([]byte("k"), nil)
		}): store.ErrForeign,
		edit(File(t, 4), func(tx *bolt.Tx) error {
			return tx.Bucket([]byte("tactix")).Put([]byte("format"), binary.BigEndian.AppendUint32([]byte("2"), crc32.ChecksumIEEE([]byte("tactixformat2"))))
		}): store.ErrNewerFormat,
		edit(File(t, 4), func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("tactix/4x4/normal")) }): store.ErrDamaged,
		edit(File(t, 4), func(tx *bolt.Tx) error { // a sound block in the wrong table
			key := make([]byte, 8)
			return tx.Bucket([]byte("tactix/4x4/normal")).Put(key, tx.Bucket([]byte("tactix/4x4/misere")).Get(key))
		}): store.ErrDamaged,
		locked:             store.ErrLocked,
		locked + ".absent": fs.ErrNotExist,
	}
	if unreadable := File(t, 4); os.Chmod(unreadable, 0) == nil && os.Geteuid() > 0 { // root reads anything
		cases[unreadable] = fs.ErrPermission
	}
	for path, want := range cases {
		if _, err := readAll(path, index.Tables(4, game.Misere), nil); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", path, err, want)
		}
	}
	if _, err := store.Open(t.TempDir()); err == nil || !strings.HasSuffix(err.Error(), ": not a regular file") {
		t.Errorf(`opening a folder gives the error %v, want "not a regular file"`, err)
	}
}

func TestOverwritingUnderReadersGivesErrorsAndNoHang(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows lets nobody overwrite a mapped file")
	}
	table := index.Table{Rows: 4, Cols: 4}
	for round := range 30 {
		path := File(t, 4)
		right := Must(readAll(path, []index.Table{table}, nil))
		file := Must(store.Open(path))
		var readers sync.WaitGroup
		for range 4 {
			readers.Go(func() {
				for {
					var block []byte
					err := file.View(func(tx *store.Tx) error {
						found, err := tx.Block(table, 0)
						block = bytes.Clone(found)
						return err
					})
					if err != nil || !bytes.Equal(block, right) {
						if !errors.Is(err, store.ErrDamaged) {
							t.Errorf("reading an overwritten file gives the error %v, want ErrDamaged", err)
						}
						return
					}
				}
			})
		}
		Check(t, os.WriteFile(path, make([]byte, round*1000), 0o644))
		readers.Wait()
		if err := errors.Join(file.Check(), file.Close()); !errors.Is(err, store.ErrDamaged) {
			t.Errorf("checking and closing the overwritten file gives %v, want ErrDamaged", err)
		}
	}
}

func TestATouchedFileStaysReadable(t *testing.T) {
	path, table := File(t, 4), index.Table{Rows: 4, Cols: 4}
	right, file := Must(readAll(path, []index.Table{table}, nil)), Must(store.Open(path))
	defer file.Close()
	touch := func(n int) { Check(t, os.Chtimes(path, time.Time{}, time.Unix(int64(1e9+n), 0))) }
	for n := range 3 {
		touch(2 * n)
		Check(t, file.View(func(tx *store.Tx) error {
			block, err := tx.Block(table, 0)
			touch(2*n + 1)
			if err == nil && !bytes.Equal(block, right) {
				t.Error("the block of a touched file is wrong")
			}
			return err
		}))
	}
}

func TestClosingUnmapsAFileThatBboltIsStuckOn(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux lists a program's maps")
	}
	path := File(t, 4)
	before, file := Must(os.Stat(path)), Must(store.Open(path))
	Check(t, os.WriteFile(path, make([]byte, before.Size()), 0o644))
	Check(t, os.Chtimes(path, time.Time{}, before.ModTime()))
	isMapped := func() bool { return bytes.Contains(Must(os.ReadFile("/proc/self/maps")), []byte(path)) }
	if err := file.Check(); !errors.Is(err, store.ErrDamaged) || !isMapped() {
		t.Fatalf("the check gives %v, and mapped is %t", err, isMapped())
	}
	Check(t, os.Truncate(path, 0)) // a touch of the map is now fatal
	if err := file.Close(); err != nil || isMapped() {
		t.Errorf("closing gives %v, and mapped is %t", err, isMapped())
	}
}
