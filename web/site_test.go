package web_test

import (
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
)

// A site is a real server on a real file.
type site struct {
	testing.TB
	*httptest.Server
	db   *tablebase.DB
	wire *wire
}

func newSite(t testing.TB) site { return newSiteWith(t, File(t, 4), web.Options{}) }

func newSiteWith(t testing.TB, file string, opts web.Options) site {
	t.Helper()
	db := Open(t, file)
	wire := &wire{site: Must(web.New(db, opts))}
	server := httptest.NewServer(wire)
	t.Cleanup(server.Close)
	return site{t, server, db, wire}
}

// A page is a response, after any redirects.
type page struct {
	*http.Response
	*goquery.Document
	site site
	body string
}

func (s site) request(client *http.Client, method, path string, header ...string) page {
	s.Helper()
	request := Must(http.NewRequestWithContext(s.Context(), method, s.URL+path, nil))
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := client.Do(request)
	Check(s, err)
	defer response.Body.Close()
	body := Must(io.ReadAll(response.Body))
	return page{response, Must(goquery.NewDocumentFromReader(bytes.NewReader(body))), s, string(body)}
}

func (s site) get(path string, header ...string) page {
	s.Helper()
	return s.request(s.Client(), http.MethodGet, path, header...)
}

// hop is get without following a redirect.
func (s site) hop(path string, header ...string) page {
	s.Helper()
	client := *s.Client()
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return s.request(&client, http.MethodGet, path, header...)
}

func (p page) address() string { return p.Request.URL.RequestURI() }

func (p page) text(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

func (p page) attrs(selector, name string) string {
	return strings.Join(p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(name, "") }), " ")
}

// want checks the status, and that each selector's text holds the words after it.
func (p page) want(status int, pairs ...string) page {
	p.site.Helper()
	if p.StatusCode != status {
		p.site.Errorf("%s: status %d, want %d", p.address(), p.StatusCode, status)
	}
	for i := 0; i < len(pairs); i += 2 {
		if got := p.text(pairs[i]); !strings.Contains(got, pairs[i+1]) || p.Find(pairs[i]).Length() == 0 {
			p.site.Errorf("%s: %s says %q, want %q", p.address(), pairs[i], got, pairs[i+1])
		}
	}
	return p
}

func (p page) click(selector string) page {
	p.site.Helper()
	href, ok := p.Find(selector).Attr("href")
	if !ok {
		p.site.Fatalf("%s has no link %s", p.address(), selector)
	}
	return p.site.get(href)
}

func link(text string) string { return `main a:contains("` + text + `")` }

// submit sends the form that holds selector as a browser would, with changes to its fields.
func (p page) submit(selector string, changes url.Values) page {
	p.site.Helper()
	form := p.Find(selector).First().Closest("form")
	if form.Length() == 0 {
		p.site.Fatalf("%s has no form around %s", p.address(), selector)
	}
	var pairs []string // in the order of the form, as a browser sends them
	add := func(name, value string) {
		pairs = append(pairs, name+"="+strings.NewReplacer("%2F", "/", "%2C", ",").Replace(url.QueryEscape(value)))
	}
	for _, field := range form.Find("input[type=hidden], input[checked], button[name], select, textarea").EachIter() {
		value := field.AttrOr("value", field.Text())
		if field.Is("select") {
			value = field.Find("[selected]").AttrOr("value", field.Find("option").AttrOr("value", ""))
		}
		if name := field.AttrOr("name", ""); !changes.Has(name) {
			add(name, value)
		}
	}
	for name, values := range changes {
		for _, value := range values {
			add(name, value)
		}
	}
	path, _, _ := strings.Cut(form.AttrOr("action", ""), "#")
	return p.site.get(path + "?" + strings.Join(pairs, "&"))
}

func (p page) move(squares ...string) page {
	p.site.Helper()
	return p.submit("[value=move]", url.Values{"square": squares})
}

// has checks how many elements match a selector.
func (p page) has(n int, selector string) {
	p.site.Helper()
	if got := p.Find(selector).Length(); got != n {
		p.site.Errorf("%s: %d elements are %s, want %d", p.address(), got, selector, n)
	}
}

func holds(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q does not hold %q", text, part)
	}
}

func equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRootLeadsToALanguage(t *testing.T) {
	s := newSite(t)
	for header, want := range map[string]string{
		"": "/en/", "fa-IR,fa;q=0.9,en;q=0.8": "/fa/", "ar": "/en/", "de, fa;q=0.5": "/fa/",
		"fa;q=0.1, en": "/en/", "fa;q=0": "/en/", ";;;": "/en/",
	} {
		if got := s.hop("/", "Accept-Language", header).Header.Get("Location"); got != want {
			t.Errorf("Accept-Language %q leads to %s, want %s", header, got, want)
		}
	}
	equal(t, newSiteWith(t, File(t, 4), web.Options{Lang: "fa"}).hop("/", "Accept-Language", "en").Header.Get("Location"), "/fa/")
}

func TestSwitchingLanguageKeepsTheState(t *testing.T) {
	fa := newSite(t).get("/en/play?pos=111/111&opponent=human&move=a1").want(200, "#languages a", "فارسی").click("#languages a")
	equal(t, fa.address(), "/fa/play?pos=111/111&opponent=human&move=a1")
	equal(t, fa.attrs("html", "dir"), "rtl")
	equal(t, fa.attrs(".table .board", "dir"), "ltr")
}

func TestALanguageIsAFolder(t *testing.T) {
	texts := t.TempDir()
	Check(t, os.CopyFS(texts, data.Files))
	Check(t, os.CopyFS(filepath.Join(texts, "eo"), Must(fs.Sub(data.Files, "en"))))
	s := newSiteWith(t, File(t, 4), web.Options{Texts: os.DirFS(texts)})

	equal(t, s.get("/", "Accept-Language", "eo").want(200).address(), "/eo/")
	s.get("/eo/lessons/nim").want(200, "h1", "Nim")
	p := s.get("/fa/play?opponent=human&move=a1").click("#languages [lang=eo]").want(200)
	equal(t, p.address(), "/eo/play?opponent=human&move=a1")
	holds(t, p.attrs("#languages a", "lang"), "en fa")
	equal(t, Board(s.URL+p.address()).String(), "0111/1111/1111/1111")
}

func TestErrorPages(t *testing.T) {
	s := newSite(t)
	s.get("/fa/nothing").want(404, ".problem", "نشانی").click("main .primary").want(200, "h1", "مهره")
	s.get("/nothing", "Accept-Language", "fa").want(404, ".problem", "نشانی")
	s.get("/en/play?rule=%3Cb%3E").want(400, ".problem code", "<b>")
	s.get("/en/play?pos=%zz").want(400, ".problem", "garbled")
	s.get("/en/play?pos="+strings.Repeat("1", 17000)).want(414, ".problem", "too long")
	s.request(s.Client(), http.MethodPost, "/en/play").want(405, ".problem", "opened")
}
