// Package templates draws the site's pages. A component draws what it is given
// and looks nothing up. It is a part of the site, and not for import.
package templates

import (
	"slices"
	"strings"

	"github.com/tactix-game/tactix/data"
)

// A Page is the frame around a page's content.
type Page struct {
	L, Other    *data.Language
	Title       string
	About       string  // for search engines
	Here        Address // after the language: "/play?pos=11"
	Origin      string  // scheme and host, for links that leave the page
	Style, Code string  // addresses of the style sheet and the script
	Icon        string
}

// The sections of the site. Each has a route, and a message NAME.title.
var (
	menu     = []string{"lessons", "play", "puzzles", "lookup"}
	more     = []string{"hypothesis", "atlas", "teachers"}
	sections = slices.Concat(menu, more)
)

// A place is a language and one of the sections, or none.
type place struct {
	l       *data.Language
	section string
}

func (p Page) place() place {
	for _, section := range sections {
		if strings.HasPrefix(p.Here.Path, "/"+section) {
			return place{p.L, section}
		}
	}
	return place{l: p.L}
}

// in returns this page, with its state, in a language.
func (p Page) in(l *data.Language) string { return "/" + l.Code + p.Here.String() }

// A choice is one of a few links that exclude each other.
type choice struct {
	label   data.Phrase
	to      Address
	current bool
}
