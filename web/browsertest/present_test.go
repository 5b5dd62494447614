package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/web/webtest"
)

// spills says whether a part of a screen lies outside the window, or over the links at its foot.
const spills = `box.left < 0 || box.right > innerWidth || box.bottom > document.querySelector(".present > nav").offsetTop + 1`

func TestBrowserFitsEveryScreenOnAProjector(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "fa"} {
		t.Run(lang, func(t *testing.T) {
			b := newBrowser(t)
			b.openFile(lang, "")
			for _, plan := range data.PlanNames {
				b.visit("#/present?plan=" + plan + "&screen=1")
				for more := true; more; {
					b.hidden("#reveal > p, .coach > div, .as-told")
					b.eval(`document.querySelectorAll("#reveal > summary, .coach-switch").forEach(e => e.click())`)
					for _, size := range [][2]int64{{1024, 768}, {1366, 650}, {1920, 1080}} {
						b.resize(size[0], size[1])
						b.wantNone(fmt.Sprint(b.eval("location.hash"), " spills at ", size), "#reveal, .table > *, .stage *", spills)
						Equal(t, b.eval("document.documentElement.scrollHeight <= innerHeight"), "true")
					}
					if more = b.count("[rel=next]") == "1"; more {
						b.visit(b.eval(`document.querySelector("[rel=next]").hash`))
					}
				}
			}
		})
	}
}

func TestBrowserPresentsByKeysAndRecordsNothing(t *testing.T) {
	b := newBrowser(t)
	b.resize(1024, 768)
	for lang, keys := range map[string][2]string{"en": {kb.ArrowRight, kb.ArrowLeft}, "fa": {kb.ArrowLeft, kb.ArrowRight}} {
		b.open("/" + lang + "/present?plan=single")
		for _, key := range []string{keys[0], kb.PageDown, kb.PageDown, kb.PageDown, keys[1], kb.PageUp} {
			b.leaving(func() { b.keys(key) })
		}
		b.at("?plan=single&screen=3")
	}
	b.open("/en/present?plan=single&screen=2")
	b.take("#game", "a1 b1")
	b.sees(".news", "The computer took")
	b.keys(kb.ArrowDown)
	b.sees("#reveal > p", "second player")
	b.eval(`dispatchEvent(new KeyboardEvent("keydown", {key: "ذ", code: "KeyB"}))`) // a clicker, under a Persian layout
	b.hidden("#reveal > p")
	b.keys(".")
	b.sees("#reveal > p", "second player")
	b.hidden(".coach > div")
	b.tap(".coach-switch")
	b.tap(".coach button = Why?")
	b.sees(".explained", "")
	b.open("/en/present?plan=single&screen=4")
	b.click(".as-asked [data-right]")
	Equal(t, b.eval("localStorage.length"), "0")
}
