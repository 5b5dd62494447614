package web

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/tactix-game/tactix/tablebase"
)

// Polling, unlike notification, follows links and works on a network drive.
const pollInterval = 250 * time.Millisecond

// A watch is what a live site knows of its path.
type watch struct {
	path string
	ctx  context.Context // ends the watch, and any check under way
	stop func()

	mu   sync.Mutex  // held through a check, so that failed requests wait for its outcome
	seen fs.FileInfo // at the last check; nil if there was no file

	// A refused file is tried again, ever more rarely, since it can become
	// sound with no sign: a lock is let go, or a write ends in the same clock tick.
	refusal string
	pause   time.Duration
	retryAt time.Time
}

func (l *Live) poll() {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-l.watch.ctx.Done():
			return
		case <-ticker.C:
			l.refresh(nil)
		}
	}
}

// refresh takes up the file if it has changed and is sound, and returns the version to serve.
// A version that is failing is reason enough to look, since "cp -p" leaves no sign of a change.
func (l *Live) refresh(failing *version) *version {
	w := &l.watch
	w.mu.Lock()
	defer w.mu.Unlock()
	now := stat(w.path)
	changed := !unchanged(w.seen, now)
	retry := (w.refusal != "" || failing == l.current) && time.Now().After(w.retryAt)
	if w.ctx.Err() != nil || !changed && !retry {
		return l.current
	}

	next, err := openChecked(w.ctx, w.path, l.opts)
	if err != nil && (w.ctx.Err() != nil || !unchanged(now, stat(w.path))) {
		return l.current // the check was spoilt, so the next look makes it again
	}
	if w.seen = now; changed {
		w.pause = pollInterval
	}
	if err != nil || !changed {
		w.pause = min(2*w.pause, time.Minute)
		w.retryAt = time.Now().Add(w.pause)
	}
	if err != nil {
		if err.Error() != w.refusal {
			l.opts.Log.Error("the tablebase has changed, and is not taken up", "error", err)
		}
		w.refusal = err.Error()
		if errors.Is(err, tablebase.ErrDamaged) && os.SameFile(now, l.current.file) { // it was written over
			l.current.site.damaged.Store(true)
		}
		return l.current
	}
	w.refusal = ""
	l.replace(next)
	l.opts.Log.Warn("the tablebase has changed, and is sound: serving it", "path", w.path)
	return next
}

// openChecked checks the file through a map of its own, since every page that
// the check touches would go on counting as the server's memory.
func openChecked(ctx context.Context, path string, opts Options) (*version, error) {
	db, err := tablebase.Open(path)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(db.CheckAllContext(ctx), db.Close()); err != nil {
		return nil, err
	}
	return openVersion(path, opts)
}

// stat returns nil for a file that is out of reach. Opening it will say why.
func stat(path string) fs.FileInfo {
	info, err := os.Stat(path)
	if err != nil {
		return nil
	}
	return info
}

func unchanged(before, now fs.FileInfo) bool {
	if before == nil || now == nil {
		return before == nil && now == nil
	}
	return os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}
