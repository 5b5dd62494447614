package webtest

import (
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// A Wire is the link between a browser and the site, which can be slow, stuck or cut.
type Wire struct {
	Delay atomic.Int64 // a time.Duration, for benchmarks; a test uses Holding
	Cut   atomic.Bool
	Proxy atomic.Bool // one answers in the site's place
	// Worker lets the service worker through. Otherwise every test would download the take-home file.
	Worker atomic.Bool

	site  http.Handler
	stuck sync.RWMutex
}

func (w *Wire) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	w.stuck.RLock()
	defer w.stuck.RUnlock()
	if w.Cut.Load() {
		panic(http.ErrAbortHandler)
	}
	if w.Proxy.Load() {
		http.Error(response, "Bad Gateway", http.StatusBadGateway)
		return
	}
	if strings.HasSuffix(request.URL.Path, "/worker.js") && !w.Worker.Load() {
		http.NotFound(response, request)
		return
	}
	time.Sleep(time.Duration(w.Delay.Load()))
	w.site.ServeHTTP(response, request)
}

// Holding lets no answer through until act returns.
func (w *Wire) Holding(act func()) {
	w.stuck.Lock()
	defer w.stuck.Unlock()
	act()
}
