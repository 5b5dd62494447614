package page

import (
	"fmt"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/part"
)

var (
	kinds = []game.Kind{game.TacTix, game.Nim, game.Queen}
	rules = []game.Rule{game.Misere, game.Normal}
)

// ruleLinks offers the rules under which p is solved.
func ruleLinks(c part.Context, p game.Position, current game.Rule, link func(game.Rule) string) []templates.Link {
	var links []templates.Link
	for _, rule := range rules {
		if rule == current || c.View.Holds(p, rule) {
			links = append(links, templates.Link{Label: part.RuleName(c.L, rule), To: link(rule), Current: rule == current})
		}
	}
	return links
}

// optionsOf returns a menu of values, each labelled by the message that has its name after a prefix.
func optionsOf[T comparable](l *data.Language, prefix string, values []T, selected T) (options []templates.Option) {
	for _, value := range values {
		name := fmt.Sprint(value)
		options = append(options, templates.Option{Value: name, Label: l.S(prefix + name), Selected: value == selected})
	}
	return options
}

// sizeMenus offers the sizes that are solved under a rule. Heaps have none.
func sizeMenus(c part.Context, p game.Position, rule game.Rule) *templates.SizeMenus {
	if p.Kind() != game.TacTix {
		return nil
	}
	rows, cols := p.Size()
	holds := func(rows, cols int) bool {
		full, _ := game.FullBoard(rows, cols) // a size that there is
		return c.View.Holds(full, rule)
	}
	menus := &templates.SizeMenus{Rows: rows, Cols: cols, Most: game.MaxSide}
	switch {
	case c.Script != nil:
		menus.Most, menus.Missing = 4, c.L.T("download.large")
	case holds(6, 6):
	case holds(4, 6):
		menus.Missing = c.L.T("setup.missing-large")
	case holds(5, 5):
		menus.Most, menus.Missing = 5, c.L.T("setup.missing", 5)
	default:
		menus.Most, menus.Missing = 4, c.L.T("setup.missing", 4)
	}
	return menus
}
