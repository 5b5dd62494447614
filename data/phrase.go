package data

import (
	"context"
	"fmt"
	"html"
	"io"
	"strings"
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
func (p Phrase) Render(_ context.Context, w io.Writer) error { return p.write(w, true) }

// HTML returns the phrase as markup.
func (p Phrase) HTML() HTML {
	var b strings.Builder
	_ = p.write(&b, true) // a Builder never fails
	return HTML(b.String())
}

// String returns the phrase as plain text.
func (p Phrase) String() string {
	if !p.IsZero() && len(p.args) == 0 {
		return p.message.other.text[0].text
	}
	var b strings.Builder
	_ = p.write(&b, false) // a Builder never fails
	return b.String()
}

func (p Phrase) write(w io.Writer, markup bool) error {
	if p.IsZero() {
		return nil
	}
	form := p.form()
	parts := form.text
	if markup {
		parts = form.html
	}
	for _, part := range parts {
		if _, err := io.WriteString(w, part.text); err != nil {
			return err
		}
		if part.hole >= 0 {
			if err := p.writeArg(w, p.args[part.hole], markup); err != nil {
				return err
			}
		}
	}
	return nil
}

// form returns the wording that suits the first number among the arguments.
func (p Phrase) form() form {
	for _, arg := range p.args {
		if count, ok := arg.(int); ok && p.message.plural != nil {
			return p.message.plural(count)
		}
	}
	return p.message.other
}

func (p Phrase) writeArg(w io.Writer, arg any, markup bool) error {
	var text string
	switch arg := arg.(type) {
	case Phrase:
		return arg.write(w, markup)
	case Text:
		text = string(arg)
		if markup {
			text = html.EscapeString(text)
		}
	case int:
		text = p.language.Number(arg)
	default:
		text = fmt.Sprint(arg)
		if markup {
			text = "<code>" + html.EscapeString(text) + "</code>"
		} else if p.language.Dir == "rtl" {
			text = isolate + text + endIsolate
		}
	}
	_, err := io.WriteString(w, text)
	return err
}
