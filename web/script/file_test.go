package script_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/script"
	"github.com/tactix-game/tactix/web/webtest"
)

// A course is the site, and the take-home file that it makes, whose packs the script works from.
type course struct {
	site  http.Handler
	book  *goquery.Document
	packs map[string]json.RawMessage
}

var (
	packOnce sync.Once
	book     *goquery.Document
	packs    map[string]json.RawMessage
)

func newCourse(t testing.TB) course {
	c := course{site: Must(web.New(Open(t, File(t, 4)), web.Options{}))}
	packOnce.Do(func() {
		book, _ = c.get(t, "/en/tactix.html", "")
		packs = webtest.Unpack(t, book.Selection)
	})
	c.book, c.packs = book, packs
	return c
}

// get returns a page of the site with at least that region, and its query after any redirects.
func (c course) get(t testing.TB, address, region string) (*goquery.Document, url.Values) {
	t.Helper()
	address, _, _ = strings.Cut(address, "#")
	request, response := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	request.Header.Set("Tactix-Region", region)
	c.site.ServeHTTP(response, request)
	if response.Code == http.StatusSeeOther {
		return c.get(t, response.Header().Get("Location"), region)
	}
	if response.Code != http.StatusOK {
		t.Fatalf("%s: status %d", address, response.Code)
	}
	return Must(goquery.NewDocumentFromReader(response.Body)), request.URL.Query()
}

// toldEngine returns one that has the file's words.
func toldEngine(t testing.TB) engine {
	e := newEngine(t)
	edition := Must(page.Editions(nil, []*data.Language{english}, ""))[0]
	e.let("fromServer", string(Must(json.Marshal(script.ForFile(edition)))))
	e.run("var words = js.words.wordsOf(fromServer.words)")
	return e
}

func siteScript(t testing.TB) string {
	return script.Site(Must(page.Editions(Open(t, File(t, 4)), []*data.Language{english}, ""))[0])
}
