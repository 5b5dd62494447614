// Package data holds all that the site says, in each of its languages, embedded
// in the program. It is a part of the site, and not for import.
package data

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed en fa
var files embed.FS

// A Language is the site's text in one language.
type Language struct {
	Code string // "en" or "fa", as in addresses
	Dir  string // "ltr" or "rtl"

	Lessons  []*Lesson
	Teachers *Lesson // written like a lesson, but not one of them

	messages map[string]*entry
	printer  *message.Printer
	small    [256]string // numbers, printed once
}

// Load returns the languages, the default first.
func Load() ([]*Language, error) { return load(files) }

func load(files fs.FS) ([]*Language, error) {
	languages := []*Language{{Code: "en", Dir: "ltr"}, {Code: "fa", Dir: "rtl"}}
	for _, l := range languages {
		l.printer = message.NewPrinter(language.Make(l.Code))
		for n := range l.small {
			l.small[n] = l.printer.Sprint(n)
		}
		if err := errors.Join(l.loadMessages(files), l.loadLessons(files)); err != nil {
			return nil, fmt.Errorf("data/%w", err)
		}
	}
	return languages, nil
}

// Number returns n in the language's digits, with its thousands grouped.
func (l *Language) Number(n int64) string {
	if 0 <= n && n < int64(len(l.small)) {
		return l.small[n]
	}
	return l.printer.Sprint(n)
}

// Match returns the language that suits an Accept-Language header best, or the
// first if none does.
func Match(languages []*Language, acceptLanguage string) *Language {
	wanted, _, _ := language.ParseAcceptLanguage(acceptLanguage) // a bad header wants nothing
	for _, tag := range wanted {
		// Not a language.Matcher, which offers Persian for Arabic.
		base, _ := tag.Base()
		for _, l := range languages {
			if l.Code == base.String() {
				return l
			}
		}
	}
	return languages[0]
}
