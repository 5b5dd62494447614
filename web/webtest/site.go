// Package webtest gives tests the real site on a real file, and ways to read its
// pages. It is a part of this project's tests, and not for import.
//
//	p := NewSite(t).Get("/en/play?pos=1111").Click(Link("Hint"))
//	p.Want(200, ".news", "lone pieces").Has(0, ".problem")
package webtest

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
)

// shared is the site that all of a package's tests visit. It keeps nothing about a
// visitor, so they cannot disturb each other, and what it works out is worked out once.
var shared struct {
	sync.Mutex
	dir     string
	db      *tablebase.DB
	handler http.Handler
}

// Main runs a package's tests, and clears away what they share. Call it from TestMain.
func Main(m *testing.M) {
	shared.dir = tbtest.Must(os.MkdirTemp("", "tactix-test"))
	debug.SetGCPercent(400) // parsed pages are many, and live briefly
	m.Run()
	if shared.db != nil {
		if err := shared.db.Close(); err != nil {
			log.Print(err)
		}
	}
	if err := os.RemoveAll(shared.dir); err != nil {
		log.Print(err)
	}
}

// Dir returns a folder for files that all of a package's tests share.
func Dir() string {
	if shared.dir == "" {
		panic("webtest: the package's TestMain must call Main")
	}
	return shared.dir
}

// A Site is one test's own server, and its own link to it.
type Site struct {
	testing.TB
	URL  string
	DB   *tablebase.DB
	Wire *Wire

	client *http.Client
}

// NewSite serves the site with the boards up to 4×4. It costs next to nothing.
func NewSite(t testing.TB) Site {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.handler == nil {
		path := filepath.Join(Dir(), "tactix.db")
		tbtest.Check(t, os.Rename(tbtest.File(t, 4), path))
		shared.db = tbtest.Must(tablebase.Open(path))
		shared.handler = tbtest.Must(web.New(shared.db, web.Options{}))
	}
	return serve(t, shared.db, shared.handler)
}

// NewSiteWith loads and serves a site that no other test has used.
func NewSiteWith(t testing.TB, file string, opts web.Options) Site {
	t.Helper()
	db := tbtest.Open(t, file)
	return serve(t, db, tbtest.Must(web.New(db, opts)))
}

func serve(t testing.TB, db *tablebase.DB, handler http.Handler) Site {
	wire := &Wire{site: handler}
	server := httptest.NewServer(wire)
	t.Cleanup(server.Close)
	return Site{t, server.URL, db, wire, server.Client()}
}

// Get asks for a page, and follows redirects. The header is names and values by turns.
func (s Site) Get(path string, header ...string) Page {
	s.Helper()
	return s.Send(http.MethodGet, path, header...)
}

// Hop is Get without following a redirect.
func (s Site) Hop(path string, header ...string) Page {
	s.Helper()
	client := *s.client
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return s.request(&client, http.MethodGet, path, header)
}

// Send is Get with any method.
func (s Site) Send(method, path string, header ...string) Page {
	s.Helper()
	return s.request(s.client, method, path, header)
}

func (s Site) request(client *http.Client, method, path string, header []string) Page {
	s.Helper()
	request := tbtest.Must(http.NewRequestWithContext(s.Context(), method, s.URL+path, nil))
	request.Header.Set("Accept-Encoding", "identity") // packing and unpacking would only cost time
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := client.Do(request)
	tbtest.Check(s, err)
	defer response.Body.Close()
	body := string(tbtest.Must(io.ReadAll(response.Body)))
	return Page{response, s, body, sync.OnceValue(func() *goquery.Document { return parse(body) })}
}
