package data

import (
	"bufio"
	"context"
	"html"
	"io"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// HTML is markup made from our own files. It is a templ component.
type HTML string

// Render writes the markup.
func (h HTML) Render(_ context.Context, w io.Writer) error {
	_, err := io.WriteString(w, string(h))
	return err
}

// Inline returns markup of one paragraph without the paragraph around it.
func (h HTML) Inline() HTML {
	return HTML(strings.TrimSuffix(strings.TrimPrefix(string(h), "<p>"), "</p>"))
}

var markdown = goldmark.New(
	goldmark.WithExtensions(extension.Table),
	goldmark.WithParserOptions(parser.WithHeadingAttribute()),
)

// A document is Markdown with its syntax tree.
type document struct {
	source    []byte
	root      ast.Node
	firstLine int // in its file
}

func parse(source string, firstLine int) document {
	d := document{source: []byte(source), firstLine: firstLine}
	d.root = markdown.Parser().Parse(text.NewReader(d.source))
	return d
}

// line returns the line of the file that holds a byte of the source.
func (d document) line(offset int) int {
	return d.firstLine + strings.Count(string(d.source[:offset]), "\n")
}

var size = regexp.MustCompile(`(\p{Nd}+|\{\d\})×(\p{Nd}+|\{\d\})`)

// render turns a node into HTML. It isolates each size, because in
// right-to-left text a bare 3×4 is shown as 4×3.
func (d document) render(node ast.Node) HTML {
	var out strings.Builder
	// Most texts are one line, and the renderer's own buffer would be 4 KiB for each.
	_ = markdown.Renderer().Render(bufio.NewWriterSize(&out, 128), d.source, node) // only the writer could fail
	markup := strings.TrimSpace(out.String())
	if strings.Contains(markup, "×") { // the search for digits was a third of the site's start-up
		markup = size.ReplaceAllString(markup, `<bdi dir="ltr">$0</bdi>`)
	}
	return HTML(markup)
}

// inline renders one line of Markdown, with no paragraph around it.
func inline(source string) HTML {
	d := parse(source, 1)
	return d.render(d.root).Inline()
}

var tag = regexp.MustCompile(`<[^>]*>`)

// plain returns markup as text for an attribute or a title.
func plain(markup HTML, dir string) string {
	text := string(markup)
	if dir == "rtl" {
		text = isolates.Replace(text)
	}
	return html.UnescapeString(tag.ReplaceAllString(text, ""))
}

// Where there can be no element, these characters keep notation left to right.
const isolate, endIsolate = "\u2066", "\u2069"

var isolates = strings.NewReplacer(
	`<bdi dir="ltr">`, isolate, "</bdi>", endIsolate,
	"<code>", isolate, "</code>", endIsolate,
)

// renderChildren renders what is inside a heading, a paragraph or a link.
func (d document) renderChildren(node ast.Node) HTML {
	_, rest, _ := strings.Cut(string(d.render(node)), ">")
	return HTML(rest[:strings.LastIndex(rest, "<")])
}

// descendants returns the nodes of one type in a tree, in the order of the text.
func descendants[N ast.Node](root ast.Node) (found []N) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // it returns no error
		if n, ok := node.(N); ok && entering {
			found = append(found, n)
		}
		return ast.WalkContinue, nil
	})
	return found
}
