package webtest

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// A Wire is the link between a browser and the site, which can be slow, stuck or cut.
type Wire struct {
	Delay atomic.Int64 // a time.Duration, for benchmarks; a test uses Holding
	Cut   atomic.Bool
	// Worker lets the service worker through. Otherwise every test would download the take-home file.
	Worker atomic.Bool

	site  http.Handler
	other atomic.Pointer[http.HandlerFunc]
	stuck sync.RWMutex
}

func (w *Wire) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	w.stuck.RLock()
	defer w.stuck.RUnlock()
	if w.Cut.Load() {
		panic(http.ErrAbortHandler)
	}
	if other := w.other.Load(); other != nil && *other != nil {
		(*other)(response, request)
		return
	}
	if request.URL.Path == "/worker.js" && !w.Worker.Load() {
		http.NotFound(response, request)
		return
	}
	time.Sleep(time.Duration(w.Delay.Load()))
	w.site.ServeHTTP(response, request)
}

// Divert has another answer in the site's place, as a proxy may. With nil, the site answers again.
func (w *Wire) Divert(other http.HandlerFunc) { w.other.Store(&other) }

// Site returns what is at the end of the wire, for one who answers in its place to pass requests on.
func (w *Wire) Site() http.Handler { return w.site }

// Failing answers as a proxy does that has no site behind it.
func Failing(status int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "the proxy's page", status) }
}

// Holding lets no answer through until act returns.
func (w *Wire) Holding(act func()) {
	w.stuck.Lock()
	defer w.stuck.Unlock()
	act()
}
