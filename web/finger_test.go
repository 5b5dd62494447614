package web_test

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// settle waits until no region awaits an answer.
func (b browser) settle() {
	b.Helper()
	b.waitFor(`document.readyState === "complete" && !document.querySelector("[aria-busy]")`)
}

// taps taps one spot several times, a fifth of a second apart by the events' own
// clock, however busy the machine is. Each lands on what the one before has left.
func (b browser) taps(times int, selector string) {
	b.Helper()
	time.Sleep(time.Until(b.finger.at.Add(600 * time.Millisecond)))
	x, y := b.spot(selector)
	first := time.Now()
	for i := range times {
		at := first.Add(time.Duration(i) * 200 * time.Millisecond)
		time.Sleep(time.Until(at))
		for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			Must(chromedp.Call(b.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000),
			}))
		}
		b.settle()
	}
	*b.finger = finger{x, y, time.Now()}
}

// squares taps squares of a region's board.
func (b browser) squares(region, names string) {
	b.Helper()
	for name := range strings.FieldsSeq(names) {
		b.tap(fmt.Sprintf("%s .board [value=%q]", region, name))
	}
}

// take makes a move on a region's board.
func (b browser) take(region, squares string) {
	b.Helper()
	b.squares(region, squares)
	b.press(region, "[value=move]")
}

// choose picks a line of a menu.
func (b browser) choose(menu, value string) {
	b.Helper()
	b.eval(`(menu => {
		menu.value = %q;
		for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, {bubbles: true}));
	})(%s)`, value, find(menu))
}

func (b browser) typeInto(field, text string) {
	b.Helper()
	b.tap(field)
	b.eval("%s.select()", find(field))
	Must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// leaving does something that loads another page, or brings one back, and waits for it.
func (b browser) leaving(act func()) {
	b.Helper()
	b.eval(`(window.leaving = true, addEventListener("pagehide", () => delete window.leaving))`)
	act()
	b.waitFor(`!window.leaving && document.readyState === "complete"`)
}

func (b browser) reload() { b.Helper(); b.leaving(func() { b.eval("location.reload()") }) }

// back goes to an earlier entry of the same page.
func (b browser) back() {
	b.Helper()
	b.eval(`(window.popped = false, addEventListener("popstate", () => window.popped = true), history.back())`)
	b.waitFor("window.popped")
}

func (b browser) top(selector string) float64 {
	b.Helper()
	return Must(strconv.ParseFloat(b.eval("%s.getBoundingClientRect().top", find(selector)), 64))
}

// sees checks that an element is visible, whole on the screen, and holds the words.
func (b browser) sees(selector, words string) {
	b.Helper()
	got := b.eval(`(e => {
		if (!e) return "(missing)";
		const box = e.getBoundingClientRect();
		if (!e.checkVisibility({visibilityProperty: true})) return "(hidden)";
		return box.top < -1 || box.bottom > innerHeight + 1 ? "(off the screen, at " + box.top + ")" : "seen: " + e.textContent;
	})(%s)`, find(selector))
	if !strings.HasPrefix(got, "seen: ") || !strings.Contains(got, words) {
		b.Errorf("%s: %s is %q, want to see %q", b.eval("location.href"), selector, got, words)
	}
}

// hidden checks that nothing which matches is visible.
func (b browser) hidden(selector string) {
	b.Helper()
	if got := b.eval(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility({visibilityProperty: true})).map(e => "<" + e.textContent + ">")`, selector); got != "" {
		b.Errorf("%s: %s still shows %s", b.eval("location.href"), selector, got)
	}
}

// at checks the query in the address.
func (b browser) at(query string) {
	b.Helper()
	equal(b, b.eval("location.search"), query)
}
