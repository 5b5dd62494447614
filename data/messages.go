package data

import (
	"fmt"
	"io/fs"
	"regexp"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// An entry is a message made ready at start, so that a page only copies text.
// It has a form for the counts 0, 1, and more: all that our languages tell apart.
type entry [3]struct{ html, text pattern }

// A pattern is text with numbered holes.
type pattern []struct {
	text string
	hole int // the argument that follows the text, or -1
}

func (l *Language) loadMessages(files fs.FS) error {
	bundle := i18n.NewBundle(language.Make(l.Code))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	localizer := i18n.NewLocalizer(bundle, l.Code)
	l.messages = map[string]*entry{}

	paths, _ := fs.Glob(files, l.Code+"/messages/*.toml") // the pattern is sound
	for _, path := range paths {
		source, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		file, err := bundle.ParseMessageFileBytes(source, l.Code+".toml")
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, m := range file.Messages {
			if l.messages[m.ID], err = l.prepare(localizer, m); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	return nil
}

func (l *Language) prepare(localizer *i18n.Localizer, m *i18n.Message) (*entry, error) {
	var e entry
	for count := range e {
		config := i18n.LocalizeConfig{MessageID: m.ID, TemplateParser: template.IdentityParser{}}
		if m.One != "" {
			config.PluralCount = count
		} else if count > 0 {
			e[count] = e[0]
			continue
		}
		source, err := localizer.Localize(&config)
		if err != nil {
			return nil, err
		}
		markup := inline(source)
		e[count].html, e[count].text = split(string(markup)), split(l.plain(markup))
	}
	return &e, nil
}

var hole = regexp.MustCompile(`\{\d\}`)

func split(source string) pattern {
	holes := hole.FindAllString(source, -1)
	p := make(pattern, len(holes)+1)
	for i, text := range hole.Split(source, -1) {
		p[i].text, p[i].hole = text, -1
		if i < len(holes) {
			p[i].hole = int(holes[i][1] - '0')
		}
	}
	return p
}
