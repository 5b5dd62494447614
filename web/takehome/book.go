package takehome

import (
	"slices"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/page"
)

// chapters returns the pages that stand in the file as plain markup, in their order there.
func chapters(ed *page.Edition) []string {
	names := []string{"lessons"}
	for _, lesson := range ed.Lessons {
		names = append(names, "lessons/"+lesson.Name)
	}
	return append(names, "card", "teachers")
}

// toChapter moves a page's markup into the book. There each id begins with the page's name, so that it
// is unique, and is just what a link names. script/ui/file/book.js takes that off again.
func (p *loosePage) toChapter(name string) templates.Chapter {
	markup := strings.ReplaceAll(p.HTML, ` id="`, ` id="/`+name+`~`)
	p.HTML = ""
	return templates.Chapter{Name: name, HTML: data.HTML(markup)}
}

// needsScript reports whether a link of the file leads out of the book.
func (b *builder) needsScript(to string) bool {
	name, _, _ := strings.Cut(strings.TrimPrefix(to, "#/"), "~")
	return !slices.Contains(b.chapters, name)
}
