package data

import (
	"context"
	"fmt"
	"html"
	"io"
	"regexp"
)

// A Phrase is a message with its arguments. It is a templ component, and its
// String is the same without markup. The zero Phrase says nothing.
type Phrase struct {
	language *Language
	message  *message
	args     []any
}

// Text is an argument that is words in the same language already.
type Text string

// T returns the message with that id, with args for its holes {0}, {1} and so
// on. An argument is a whole number, of which the first picks the plural form; a
// Phrase or Text; or notation, which is escaped and kept left to right. An unknown id
// is a mistake in the program, and panics.
func (l *Language) T(id string, args ...any) Phrase {
	m, ok := l.messages[id]
	if !ok {
		panic("data: no message " + id + " in " + l.Code)
	}
	return Phrase{l, m, args}
}

// S is T as plain text.
func (l *Language) S(id string, args ...any) string { return l.T(id, args...).String() }

// IsZero reports whether the phrase says nothing.
func (p Phrase) IsZero() bool { return p.message == nil }

// Render writes the phrase as HTML.
func (p Phrase) Render(ctx context.Context, w io.Writer) error { return p.HTML().Render(ctx, w) }

// HTML returns the phrase as markup.
func (p Phrase) HTML() HTML { return HTML(p.fill(p.form().html, p.argAsHTML)) }

// String returns the phrase as plain text.
func (p Phrase) String() string { return p.fill(p.form().text, p.argAsText) }

// form returns the wording that suits the first number among the arguments.
func (p Phrase) form() form {
	if p.IsZero() {
		return form{}
	}
	for _, arg := range p.args {
		if count, ok := arg.(int); ok && p.message.plural != nil {
			return p.message.plural(count)
		}
	}
	return p.message.other
}

var hole = regexp.MustCompile(`\{\d\}`)

func (p Phrase) fill(wording string, write func(arg any) string) string {
	if len(p.args) == 0 {
		return wording
	}
	return hole.ReplaceAllStringFunc(wording, func(h string) string { return write(p.args[h[1]-'0']) })
}

func (p Phrase) argAsHTML(arg any) string {
	switch arg := arg.(type) {
	case Phrase:
		return string(arg.HTML())
	case Text, int:
		return html.EscapeString(p.argAsText(arg))
	}
	return "<code>" + html.EscapeString(fmt.Sprint(arg)) + "</code>"
}

func (p Phrase) argAsText(arg any) string {
	switch arg := arg.(type) {
	case int:
		return p.language.Number(arg)
	case Phrase, Text:
	default:
		if p.language.Dir == "rtl" {
			return isolate + fmt.Sprint(arg) + endIsolate
		}
	}
	return fmt.Sprint(arg)
}
