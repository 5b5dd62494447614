package webtest

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/tablebase/tbtest"
)

// A Page is a response, after any redirects.
type Page struct {
	*http.Response
	Site Site
	Body string

	document func() *goquery.Document
}

func parse(body string) *goquery.Document {
	return tbtest.Must(goquery.NewDocumentFromReader(strings.NewReader(body)))
}

// Find returns the elements that match a selector.
func (p Page) Find(selector string) *goquery.Selection { return p.document().Find(selector) }

// Address returns the path and query at which the page was found.
func (p Page) Address() string { return p.Request.URL.RequestURI() }

// Text returns the words of all that matches, with single spaces.
func (p Page) Text(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
}

// Attrs returns an attribute of all that matches, with spaces between.
func (p Page) Attrs(selector, name string) string {
	return strings.Join(p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(name, "") }), " ")
}

// Want checks the status, and that each selector's text holds the words after it.
func (p Page) Want(status int, pairs ...string) Page {
	p.Site.Helper()
	if p.StatusCode != status {
		p.Site.Errorf("%s: status %d, want %d", p.Address(), p.StatusCode, status)
	}
	for i := 0; i < len(pairs); i += 2 {
		if got := p.Text(pairs[i]); !strings.Contains(got, pairs[i+1]) || p.Find(pairs[i]).Length() == 0 {
			p.Site.Errorf("%s: %s says %q, want %q", p.Address(), pairs[i], got, pairs[i+1])
		}
	}
	return p
}

// Click follows the first link that matches.
func (p Page) Click(selector string) Page {
	p.Site.Helper()
	href, ok := p.Find(selector).Attr("href")
	if !ok {
		p.Site.Fatalf("%s has no link %s", p.Address(), selector)
	}
	return p.Site.Get(href)
}

// Link returns a selector for the links in the main part that hold text.
func Link(text string) string { return `main a:contains("` + text + `")` }

// Submit sends the form that holds selector as a browser would, with changes to its fields.
func (p Page) Submit(selector string, changes url.Values) Page {
	p.Site.Helper()
	form := p.Find(selector).First().Closest("form")
	if form.Length() == 0 {
		p.Site.Fatalf("%s has no form around %s", p.Address(), selector)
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
	return p.Site.Get(path + "?" + strings.Join(pairs, "&"))
}

// Move selects squares and presses Move.
func (p Page) Move(squares ...string) Page {
	p.Site.Helper()
	return p.Submit("[value=move]", url.Values{"square": squares})
}

// Has checks how many elements match a selector.
func (p Page) Has(n int, selector string) Page {
	p.Site.Helper()
	if got := p.Find(selector).Length(); got != n {
		p.Site.Errorf("%s: %d elements are %s, want %d", p.Address(), got, selector, n)
	}
	return p
}

// Holds checks that text contains part.
func Holds(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q does not hold %q", text, part)
	}
}

// Equal checks that got is want.
func Equal[T comparable](t testing.TB, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
