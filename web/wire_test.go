package web_test

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// A wire is the link between a browser and the site, which can be slow, stuck or cut.
type wire struct {
	site  http.Handler
	delay atomic.Int64 // a time.Duration
	cut   atomic.Bool
	stuck sync.RWMutex
}

func (w *wire) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	w.stuck.RLock()
	defer w.stuck.RUnlock()
	if w.cut.Load() {
		panic(http.ErrAbortHandler)
	}
	time.Sleep(time.Duration(w.delay.Load()))
	w.site.ServeHTTP(response, request)
}

// holding lets no answer through until act returns.
func (w *wire) holding(act func()) {
	w.stuck.Lock()
	defer w.stuck.Unlock()
	act()
}
