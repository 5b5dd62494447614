package browsertest

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// The script drops a tap that comes within 550 ms of another, by the events' own
// times. So events carry the time of a clock that runs ahead, and nothing waits.
const (
	meant = time.Second
	hasty = 200 * time.Millisecond
)

// after moves the clock on, and returns the time for an event.
func (b browser) after(pause time.Duration) input.TimeSinceEpoch {
	if now := time.Now(); pause >= meant && b.clock.Before(now) {
		*b.clock = now
	}
	*b.clock = b.clock.Add(pause)
	return input.TimeSinceEpoch(float64(b.clock.UnixMilli()) / 1000)
}

func (b browser) mouse(kind input.DispatchMouseEventType, x, y float64, pause time.Duration) {
	b.Helper()
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: b.after(pause),
	})
}

// spot brings an element into sight, and returns its middle.
func (b browser) spot(selector string) (x, y float64) {
	b.Helper()
	at := evalAs[[2]float64](b, fmt.Sprintf(`{
		const element = %s;
		if (!element) throw new Error(%q);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2] }`, find(selector), "nothing is "+selector))
	return at[0], at[1]
}

// tapAt clicks with the real mouse, a pause after the last event.
func (b browser) tapAt(x, y float64, pause time.Duration) {
	b.Helper()
	b.mouse(input.DispatchMouseEventTypeMousePressed, x, y, pause)
	b.mouse(input.DispatchMouseEventTypeMouseReleased, x, y, 0)
}

// tap taps the middle of an element, and means it.
func (b browser) tap(selector string) {
	b.Helper()
	x, y := b.spot(selector)
	b.tapAt(x, y, meant)
}

// taps taps one spot several times in haste. Each lands on what the one before has left.
func (b browser) taps(times int, selector string) {
	b.Helper()
	x, y := b.spot(selector)
	b.after(meant)
	for range times {
		b.tapAt(x, y, hasty)
		b.settle()
	}
}

// press taps a control of a region, and waits for the region's answer.
func (b browser) press(region, control string) {
	b.Helper()
	if !b.scripts { // the browser may still be scrolling to the new page's anchor, from under a finger
		b.changing(region, func() { b.eval("%s.click()", find(region+" "+control)) })
		return
	}
	b.changing(region, func() { b.tap(region + " " + control) })
}

// click uses controls without the mouse, which is cheaper, and waits for the answer. It needs scripts.
func (b browser) click(selectors ...string) {
	b.Helper()
	var script strings.Builder
	for _, selector := range selectors {
		script.WriteString(find(selector) + ".click();")
	}
	if !evalAs[bool](b, script.String()+settled) {
		b.settle()
	}
}

// drag needs a window: the browser reports a moving mouse with the next frame.
func (b browser) drag(from, to string) {
	b.Helper()
	x, y := b.spot(from)
	b.mouse(input.DispatchMouseEventTypeMousePressed, x, y, meant)
	x, y = b.spot(to)
	b.mouse(input.DispatchMouseEventTypeMouseMoved, x, y, hasty)
	b.mouse(input.DispatchMouseEventTypeMouseReleased, x, y, 0)
}

// keys presses each key in turn. Package kb names those that are no letters.
func (b browser) keys(keys string) {
	b.Helper()
	at := b.after(meant)
	Check(b, chromedp.Do(b.ctx, chromedp.KeyEvent(keys, func(p *input.DispatchKeyEventParams) { p.Timestamp = at })))
}

// choose picks a line of a menu.
func (b browser) choose(menu, value string) {
	b.Helper()
	b.eval(`(menu => {
		menu.value = %q;
		for (const type of ["input", "change"]) menu.dispatchEvent(new Event(type, {bubbles: true}));
	})(%s)`, value, find(menu))
}

// typeInto replaces the text of a field.
func (b browser) typeInto(field, text string) {
	b.Helper()
	b.tap(field)
	b.eval("%s.select()", find(field))
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}
