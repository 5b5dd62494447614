package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserLooksUp(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, _ bool) {
		b.open("/en/lookup?pos=11/11")
		b.press("#lookup", "[value=b2]")
		Equal(b, b.eval("location.search")+" "+b.text(".turn strong"), "?pos=11/10 The player to move wins")
		b.tap("#reader summary")
		b.eval(`document.querySelector("textarea").value = "x.x\n.x."`)
		b.press("#lookup", "#reader button")
		Equal(b, b.eval("location.search"), "?pos=101/010")
	})
}

func TestBrowserKeepsTheLookupTrueWithNoNetwork(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/lookup?pos=110/000")
	b.Wire.Holding(func() {
		b.tap("[value=a1]")
		b.hidden(".turn")
		b.Wire.Cut.Store(true)
	})
	b.settle()
	b.sees("#notice", "connection")
	b.sees(".turn", "The player to move wins")
	Equal(t, b.count(".table .p:not([data-pending])"), "2")
}

func TestBrowserSendsAWholePositionOnEnter(t *testing.T) {
	b := newBrowser(t)
	for text, want := range map[string]string{"۴×۴": "1111/1111/1111/1111", "۱۱۰ ۰۱۱": "110/011", `110\011`: "110/011"} {
		b.open("/fa/lookup?pos=1")
		b.tap("#reader summary")
		b.typeInto("textarea", text)
		b.changing("#lookup", func() { b.keys(kb.Enter) })
		b.at("?pos=" + want)
	}
	b.typeInto("textarea", "110")
	b.changing("#lookup", func() { b.keys(kb.Enter + "010" + kb.Enter + kb.Enter) })
	b.at("?pos=110/010")
}
