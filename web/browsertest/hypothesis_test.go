package browsertest

import (
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserOffersTheNextCondition(t *testing.T) {
	b := newBrowser(t)
	const shown = "[...document.querySelectorAll('[name=c]')].filter(menu => menu.offsetHeight).length"
	b.open("/en/hypothesis?if=groups-small&then=loss")
	Equal(t, b.eval(shown), "2")
	b.choose("[data-condition]:nth-child(2) [name=c]", "not:isolated")
	Equal(t, b.eval(shown), "3")
}
