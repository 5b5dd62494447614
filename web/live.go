package web

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"sync"

	"github.com/tactix-game/tactix/tablebase"
)

// A Live site follows its file: when that is replaced, or changed in place, it is
// checked, and served if it is sound. A [Site] keeps what it has worked out from
// its tablebase, so each version of the file gets a new one.
type Live struct {
	opts  Options // with their defaults
	watch watch

	mu      sync.Mutex
	current *version
	retired sync.WaitGroup // versions that still wait to be closed
}

// A version is the site of the file as it was at one time.
type version struct {
	site     *Site
	file     fs.FileInfo
	requests sync.WaitGroup
}

// Open returns the site of the tablebase at path.
func Open(path string, opts Options) (*Live, error) {
	l := &Live{watch: watch{path: path, seen: stat(path), pause: pollInterval}}
	first, err := openVersion(path, opts)
	if err != nil {
		return nil, err
	}
	l.watch.ctx, l.watch.stop = context.WithCancel(context.Background())
	l.opts, l.current = first.site.opts, first
	return l, nil
}

func openVersion(path string, opts Options) (*version, error) {
	db, err := tablebase.Open(path)
	if err != nil {
		return nil, err
	}
	site, err := New(db, opts)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return &version{site: site, file: stat(path)}, nil
}

func (v *version) close() error {
	v.requests.Wait()
	return v.site.db.Close()
}

// Serve answers requests until ctx is done, and watches the file meanwhile.
func (l *Live) Serve(ctx context.Context, listener net.Listener) error {
	var watcher sync.WaitGroup
	defer watcher.Wait()
	defer l.watch.stop()
	defer context.AfterFunc(ctx, l.watch.stop)() // a check of the 6×6 table must not hold up the end
	watcher.Go(l.poll)
	return serve(ctx, listener, l, l.opts.Log)
}

// Close releases the file, once the requests under way have ended.
func (l *Live) Close() error {
	l.watch.stop()
	l.watch.mu.Lock()
	defer l.watch.mu.Unlock()
	l.retired.Wait()
	return l.current.close()
}

// ServeHTTP answers a request. One that fails may only have been under way when the
// file was touched, so it starts again. If it fails twice, it has the file checked now,
// and starts again if that brings a new version. That is safe because no request changes anything.
func (l *Live) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const attempts = 4
	for attempt := 1; ; attempt++ {
		out := &retryWriter{ResponseWriter: w}
		l.withVersion(func(v *version) {
			out.canRetry = func() bool { return attempt%2 == 1 || attempt < attempts && l.refresh(v) != v }
			v.site.ServeHTTP(out, r)
		})
		if !out.dropped {
			return
		}
		clear(w.Header())
	}
}

// withVersion keeps the current version open while use runs.
func (l *Live) withVersion(use func(*version)) {
	l.mu.Lock()
	v := l.current
	v.requests.Add(1)
	l.mu.Unlock()
	defer v.requests.Done()
	use(v)
}

func (l *Live) replace(next *version) {
	l.mu.Lock()
	old := l.current
	l.current = next
	l.mu.Unlock()
	l.retired.Go(func() {
		if err := old.close(); err != nil {
			l.opts.Log.Error("closing the old tablebase failed", "error", err)
		}
	})
}

// A retryWriter drops a server error if the request can be tried again.
type retryWriter struct {
	http.ResponseWriter
	canRetry func() bool
	dropped  bool
}

func (w *retryWriter) WriteHeader(status int) {
	w.dropped = w.dropped || status >= http.StatusInternalServerError && w.canRetry()
	if !w.dropped {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *retryWriter) Write(body []byte) (int, error) {
	if w.dropped {
		return len(body), nil
	}
	return w.ResponseWriter.Write(body)
}
