package templates

import (
	"context"
	"io"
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

// Once freezes a component when it is first drawn.
func Once(c templ.Component) templ.Component {
	frozen := sync.OnceValues(func() (data.HTML, error) { return Freeze(c) })
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		markup, err := frozen()
		if err != nil {
			return err
		}
		return markup.Render(ctx, w)
	})
}
