package generate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// A draft is the temporary file that will replace the final one, with its lock.
// Only one process has the lock at a time, so the draft can have a fixed name,
// and a file already there was left by a run that was killed.
type draft struct {
	path, final string
	lock        *flock.Flock
}

func openDraft(ctx context.Context, final string, onWait func()) (*draft, error) {
	if err := os.MkdirAll(filepath.Dir(final), 0o755); err != nil {
		return nil, err
	}
	d := &draft{path: final + ".draft", final: final, lock: flock.New(final + ".lock")}
	if err := d.takeLock(ctx, onWait); err != nil {
		return nil, fmt.Errorf("cannot write beside %s: %w", final, err)
	}
	if err := remove(d.path); err != nil {
		return nil, errors.Join(err, d.discard())
	}
	return d, nil
}

func (d *draft) takeLock(ctx context.Context, onWait func()) error {
	for {
		got, err := d.lock.TryLock()
		if err != nil || d.locked() {
			return err
		}
		if err := d.lock.Unlock(); err != nil {
			return err
		}
		if !got && onWait != nil {
			onWait()
			onWait = nil
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
}

// locked reports whether we hold the lock file that is there now, and not one
// that its last holder has removed.
func (d *draft) locked() bool {
	held, err1 := d.lock.Stat()
	named, err2 := os.Stat(d.lock.Path())
	return d.lock.Locked() && err1 == nil && err2 == nil && os.SameFile(held, named)
}

func (d *draft) publish() error {
	err := os.Rename(d.path, d.final)
	if err != nil && runtime.GOOS == "windows" {
		return fmt.Errorf("%w (Windows cannot replace a file in use: stop the server and try again)", err)
	}
	return err
}

// discard removes what is left of the draft, and the lock.
func (d *draft) discard() error {
	err := remove(d.path)
	if runtime.GOOS != "windows" {
		return errors.Join(err, remove(d.lock.Path()), d.lock.Unlock())
	}
	// Windows removes no open file. If this fails, the next run has it open, and will.
	err = errors.Join(err, d.lock.Unlock())
	_ = remove(d.lock.Path())
	return err
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
