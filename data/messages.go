package data

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

// A message is turned from Markdown into HTML at start, so that a page only copies text.
type message struct {
	source *i18n.Message
	other  form
	plural func(count int) form // nil unless it has more forms
}

// A form is one wording of a message, with its holes open.
type form struct{ html, text string }

func (l *Language) loadMessages(files fs.FS, tag language.Tag) error {
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	sources := map[string]*i18n.Message{}
	paths, _ := fs.Glob(files, l.Code+"/messages/*.toml") // the pattern is sound
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return err
		}
		file, err := bundle.ParseMessageFileBytes(text, l.Code+".toml")
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, m := range file.Messages {
			if m.Other == "" {
				return fmt.Errorf(`%s: %s is empty, or lacks the form "other"`, path, m.ID)
			}
			sources[m.ID] = m
		}
	}
	if err := l.readScript(sources); err != nil {
		return fmt.Errorf("%s/messages: %w", l.Code, err)
	}
	localizer := i18n.NewLocalizer(bundle, l.Code)
	l.messages = map[string]*message{}
	for id, m := range sources {
		l.messages[id] = l.newMessage(localizer, m)
	}
	return nil
}

// readScript takes the language's direction and digits from its messages.
func (l *Language) readScript(sources map[string]*i18n.Message) error {
	text := func(id string) string { return cmp.Or(sources[id], &i18n.Message{}).Other }
	l.Dir = text("language.direction")
	if l.Dir != "ltr" && l.Dir != "rtl" {
		return errors.New(`language.direction is "ltr" or "rtl"`)
	}
	l.digits, l.thousands = strings.Split(text("language.digits"), ""), text("language.thousands")
	if len(l.digits) != 10 {
		return errors.New("language.digits is the ten digits, from zero to nine")
	}
	return nil
}

func (l *Language) newMessage(localizer *i18n.Localizer, m *i18n.Message) *message {
	forms := map[string]form{} // by source
	for _, source := range byCategory(m) {
		markup := inline(source)
		forms[source] = form{html: string(markup), text: plain(markup, l.Dir)}
	}
	if len(forms) == 1 {
		return &message{source: m, other: forms[m.Other]}
	}
	return &message{m, forms[m.Other], func(count int) form {
		// The library knows CLDR's rules. Its one error here is a missing form, for which it gives "other".
		source, _ := localizer.Localize(&i18n.LocalizeConfig{
			MessageID: m.ID, PluralCount: count, TemplateParser: template.IdentityParser{},
		})
		return forms[source]
	}}
}

// byCategory returns the source of each form that a message has, by its name in CLDR.
func byCategory(m *i18n.Message) map[string]string {
	all := map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
	maps.DeleteFunc(all, func(_, source string) bool { return source == "" })
	return all
}

// Forms returns each form of a message by its name in CLDR, such as "one" or "other", with its holes still open.
func (l *Language) Forms(id string) map[string]HTML {
	forms := map[string]HTML{}
	for category, source := range byCategory(l.messages[id].source) {
		forms[category] = inline(source)
	}
	return forms
}

// holes returns the numbers of the arguments that the message uses.
func (m *message) holes() (used []string) {
	for _, h := range hole.FindAllString(m.other.text, -1) {
		used = append(used, strings.Trim(h, "{}"))
	}
	slices.Sort(used)
	return slices.Compact(used)
}

// sameMessages checks that a page which can be drawn in the model can be drawn in l.
func (l *Language) sameMessages(model *Language) error {
	for _, id := range slices.Sorted(maps.Keys(model.messages)) {
		mine, want := l.messages[id], model.messages[id].holes()
		if mine == nil {
			return fmt.Errorf("%s is missing", id)
		}
		if !slices.Equal(mine.holes(), want) {
			return fmt.Errorf("%s has the holes %v, where %s has %v", id, mine.holes(), model.Code, want)
		}
	}
	for id := range l.messages {
		if model.messages[id] == nil {
			return fmt.Errorf("%s is not a message of %s", id, model.Code)
		}
	}
	return nil
}

// Messages returns the ids that begin with a prefix, in no order.
func (l *Language) Messages(prefix string) (ids []string) {
	for id := range l.messages {
		if strings.HasPrefix(id, prefix) {
			ids = append(ids, id)
		}
	}
	return ids
}
