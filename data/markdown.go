package data

import (
	"context"
	"html"
	"io"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// HTML is markup made from our own files. It is a templ component.
type HTML string

// Render writes the markup.
func (h HTML) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(h))
	return err
}

var markdown = goldmark.New(goldmark.WithExtensions(extension.Table))

var (
	size = regexp.MustCompile(`(\p{Nd}+|\{\d\})×(\p{Nd}+|\{\d\})`)
	tag  = regexp.MustCompile(`<[^>]*>`)
)

// render turns Markdown into HTML. It isolates each size, because in
// right-to-left text a bare 3×4 is shown as 4×3.
func render(source string) HTML {
	var out strings.Builder
	_ = markdown.Convert([]byte(source), &out) // only the writer could fail
	return HTML(size.ReplaceAllString(strings.TrimSpace(out.String()), `<bdi dir="ltr">$0</bdi>`))
}

// inline renders one line of Markdown, with no paragraph around it.
func inline(source string) HTML {
	return HTML(strings.TrimSuffix(strings.TrimPrefix(string(render(source)), "<p>"), "</p>"))
}

// plain returns markup as text for an attribute or a title.
func (l *Language) plain(markup HTML) string {
	text := string(markup)
	if l.Dir == "rtl" {
		text = isolates.Replace(text)
	}
	return html.UnescapeString(tag.ReplaceAllString(text, ""))
}

// Where there can be no element, these characters keep notation left to right.
const isolate, endIsolate = "\u2066", "\u2069"

var isolates = strings.NewReplacer(`<bdi dir="ltr">`, isolate, "</bdi>", endIsolate, "<code>", isolate, "</code>", endIsolate)
