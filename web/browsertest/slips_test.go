package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	. "github.com/tactix-game/tactix/web/webtest"
)

const selected = `[...document.querySelectorAll(".board :checked")].map(e => e.value)`

func TestBrowserLetsNoSlipOfTheFingerCostTheGame(t *testing.T) {
	b := newWindow(t)
	b.open("/en/play")
	b.taps(2, "[value=a1]")
	Equal(t, b.eval(selected), "a1")
	b.tap("[value=a1]")
	b.tap("[value=move]")
	b.sees(".problem", "Move again")
	b.at("")
	b.press("#game", "[value=move]")
	Holds(t, b.eval("location.search"), "first=computer")

	b.open("/en/play")
	x, y := b.spot("[value=a2]")
	b.mouse(input.DispatchMouseEventTypeMousePressed, x, y, meant)
	for _, step := range [][2]string{{"b2", "a2,b2"}, {"c2", "a2,b2,c2"}, {"b2", "a2,b2"}, {"a2", "a2"}} {
		x, y = b.spot("[value=" + step[0] + "]")
		b.mouse(input.DispatchMouseEventTypeMouseMoved, x, y, hasty)
		b.waitFor("String(" + selected + ") === '" + step[1] + "'")
	}
	b.mouse(input.DispatchMouseEventTypeMouseReleased, x, y, 0)
	Equal(t, b.eval(selected), "a2")

	b.open("/en/play?game=nim")
	b.tap(`[name=take3][value="4"]`)
	b.tap(`[name=take3][value="2"]`)
	Equal(t, b.eval(`document.querySelector("[name=take3]:checked").value`), "2")

	b.open("/en/play?pos=111/011&hint=1")
	b.sees(".coach p", "Take a1")
	b.squares("#game", "c1")
	b.sees(".coach [data-mood=unsafe] p", "This loses")
	b.hidden(".news.unscripted, .side .reason")

	b.open("/en/lookup?pos=1100/0110/0011/1001")
	b.tap(".options summary")
	b.eval(`document.querySelector("[name=rows]").focus()`)
	for _, key := range []string{kb.ArrowUp, kb.ArrowDown} {
		b.changing("#lookup", func() { b.keys(key) })
		b.sees(".turn", "The player to move")
	}
	b.at("?pos=1100/0110/0011/1001")
	b.press("#lookup", ".switch a = Last piece wins")
	b.sees(".turn", "The player to move")
	b.sees("a = Play from here", "")
}

func TestBrowserKeepsTheGameWhenAProxyAnswers(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?opponent=human&move=a1")
	b.Wire.Divert(Failing(502))
	b.squares("#game", "b1")
	b.tap("[value=move]")
	b.settle()
	b.sees("#notice", "No answer")
	Equal(t, b.count(".table .p:not([data-pending])")+b.eval(selected), "15b1")

	b.Wire.Divert(nil)
	// Patience runs out at once.
	b.eval("window.setTimeout = (later => (act, wait) => later(act, wait === 2500 ? 0 : wait))(setTimeout)")
	b.Wire.Holding(func() {
		b.tap("#notice button")
		b.waitFor(`document.getElementById("notice").textContent.includes("Still waiting")`)
	})
	b.settle()
	b.at("?opponent=human&move=a1&move=b1")
	Equal(t, b.text("#notice"), "")
}
