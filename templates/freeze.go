package templates

import (
	"context"
	"strings"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
)

// Freeze draws a component now, for use again and again.
func Freeze(c templ.Component) (data.HTML, error) {
	var markup strings.Builder
	err := c.Render(context.Background(), &markup)
	return data.HTML(markup.String()), err
}
