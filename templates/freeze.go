package templates

import (
	"context"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
)

// Freeze draws a component now, for use again and again.
func Freeze(c templ.Component) (data.HTML, error) {
	var markup strings.Builder
	err := c.Render(context.Background(), &markup)
	return data.HTML(markup.String()), err
}

// A Freezer keeps what many pages carry unchanged. It forgets nothing, so its keys must be few.
type Freezer struct{ frozen sync.Map }

// Get returns the component that a key stands for, and calls fill only the first time.
func (f *Freezer) Get(key any, fill func() templ.Component) templ.Component {
	if markup, ok := f.frozen.Load(key); ok {
		return markup.(data.HTML)
	}
	markup, err := Freeze(fill())
	if err != nil {
		return templ.Raw("", err)
	}
	f.frozen.Store(key, markup)
	return markup
}
