// Package data holds all that the site says, in each of its languages, embedded
// in the program. It is a part of the site, and not for import.
package data

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"golang.org/x/text/language"
)

// Files holds a folder for each language.
//
//go:embed */lessons */messages */pages */plans
var Files embed.FS

// Default is the language of a visitor who asks for none of ours. Every other
// must have the same messages.
const Default = "en"

// PlanNames are those of the periods that a teacher can give.
var PlanNames = []string{"single", "1", "2", "3", "4", "proof"}

// A Language is the site's text in one language: one folder.
type Language struct {
	Code string // the folder's name, as in addresses
	Dir  string // "ltr" or "rtl"

	Lessons  []*Lesson // the main path first
	Teachers *Lesson   // written like a lesson, but not one of them
	Plans    []*Lesson // the same, in the order of PlanNames

	messages  map[string]*message
	digits    []string
	thousands string // what parts their groups of three
}

// Load returns a language for each folder, the default first.
func Load(files fs.FS) ([]*Language, error) {
	var languages []*Language
	for _, code := range Codes(files) {
		l := &Language{Code: code}
		if err := l.load(files); err != nil {
			return nil, fmt.Errorf("data/%w", err)
		}
		languages = append(languages, l)
	}
	for _, l := range languages[1:] {
		if err := l.sameMessages(languages[0]); err != nil {
			return nil, fmt.Errorf("data/%s/messages: %w", l.Code, err)
		}
	}
	return languages, nil
}

// Codes returns the name of each folder, the default first.
func Codes(files fs.FS) []string {
	found := []string{Default}
	folders, _ := fs.ReadDir(files, ".") // without it, the default fails to load
	for _, folder := range folders {
		if folder.IsDir() && folder.Name() != Default {
			found = append(found, folder.Name())
		}
	}
	return found
}

func (l *Language) load(files fs.FS) error {
	tag, err := language.Parse(l.Code)
	if err != nil {
		return fmt.Errorf("%s: a folder is named by its language's code: %w", l.Code, err)
	}
	if err := l.loadMessages(files, tag); err != nil {
		return err
	}
	return l.loadLessons(files)
}

// Match returns the language that suits an Accept-Language header best, or the
// first if none does.
func Match(languages []*Language, acceptLanguage string) *Language {
	wanted, _, _ := language.ParseAcceptLanguage(acceptLanguage) // a bad header wants nothing
	for _, tag := range wanted {
		// Not a language.Matcher, which offers Persian for Arabic.
		base, _ := tag.Base()
		for _, code := range []string{tag.String(), base.String()} {
			if i := slices.IndexFunc(languages, func(l *Language) bool { return l.Code == code }); i >= 0 {
				return languages[i]
			}
		}
	}
	return languages[0]
}
