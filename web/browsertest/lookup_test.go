package browsertest

import (
	"strings"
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

func TestBrowserKeepsTheProofInViewAtATapOnACase(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, _ bool) {
		b.open("/en/lookup?pos=111/110/000/100")
		before := b.text("#why")
		b.press("#lookup", ".lines li:last-child a")
		if top := b.top("#why"); top < -1 || top > b.measure("innerHeight")/2 || b.text("#why") == before {
			b.Errorf("the proof is at %.0f, and says %q", top, b.text("#why"))
		}
	})
}

func TestBrowserFillsTheFilesLookupAsTheSiteDrawsIt(t *testing.T) {
	b := newBrowser(t)
	// Only the site rings and names the best move, and only the file has the coach's marks.
	const shown = `(document.querySelectorAll(".table *").forEach((e) => e.classList.remove("m", "spot", "where")),
		document.querySelectorAll(".sketch").forEach((e) => e.remove()),
		[...document.querySelectorAll(".table > [dir], .table > [dir] *, .turn strong, :checked, textarea," +
			".side > p[data-say], .moves *, .history *")])
		.map((e) => [e.localName, e.className, e.ariaLabel?.split(".")[0].replace(/\p{Cf}/gu, ""), e.ariaPressed,
			e.dataset.rows, e.dataset.cols, e.dataset.result, e.children.length || e.textContent.trim()]).join("\n")`
	for _, query := range []string{
		"pos=110/011/101", "pos=11/11&rule=normal", "pos=000", "game=nim&pos=7,0,2", "game=nim&pos=15,9,3,1&rule=misere",
		"game=nim&pos=0", "game=queen&pos=3,6", "game=queen&pos=12,3", "game=queen&pos=1,2,3",
	} {
		for _, lang := range []string{"en", "fa"} {
			b.Wire.Cut.Store(false)
			b.open("/" + lang + "/lookup?" + query)
			want := strings.Split(b.eval(shown), "\n")
			b.openFile(lang, "#/lookup?"+query)
			got := strings.Split(b.eval(shown), "\n")
			Equal(t, len(got), len(want))
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("%s, %s: the file has %s, the site has %s", lang, query, got[i], want[i])
				}
			}
		}
	}
}
