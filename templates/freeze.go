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

// A fixture is a part of many pages whose markup depends on its value alone.
// Its type must have few values, since each is kept for good.
type fixture interface {
	comparable
	draw() templ.Component
}

var fixtures sync.Map // from a fixture to its markup

// fixed draws a fixture once, and from then on copies it.
func fixed[F fixture](f F) templ.Component {
	if markup, ok := fixtures.Load(f); ok {
		return markup.(templ.Component)
	}
	markup, err := Freeze(f.draw())
	if err != nil {
		return templ.Raw("", err)
	}
	fixtures.Store(f, markup)
	return markup
}
