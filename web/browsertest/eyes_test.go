package browsertest

import (
	"fmt"
	"math"
	"strings"

	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

// evalAs returns the value of a script. It works with the page's scripts off, too.
func evalAs[T any](b browser, script string) T {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	Check(b, err)
	return result
}

// eval returns an expression as a string.
func (b browser) eval(format string, args ...any) string {
	b.Helper()
	return evalAs[string](b, "String("+fmt.Sprintf(format, args...)+")")
}

// measure returns an expression that is a number.
func (b browser) measure(format string, args ...any) float64 {
	b.Helper()
	return evalAs[float64](b, fmt.Sprintf(format, args...))
}

// find returns a script that finds an element. A selector may end in " = Label".
func find(selector string) string {
	css, label, _ := strings.Cut(selector, " = ")
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q))", css, label)
}

func (b browser) text(selector string) string {
	b.Helper()
	return b.eval("document.querySelector(%q)?.textContent.trim()", selector)
}

func (b browser) count(selector string) string {
	b.Helper()
	return b.eval("document.querySelectorAll(%q).length", selector)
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
	const visible = `[...document.querySelectorAll(%q)]
		.filter(e => e.checkVisibility({visibilityProperty: true})).map(e => "<" + e.textContent + ">")`
	if got := b.eval(visible, selector); got != "" {
		b.Errorf("%s: %s still shows %s", b.eval("location.href"), selector, got)
	}
}

// showing checks whether an element takes up room on the page.
func (b browser) showing(selector string, want bool, when string) {
	b.Helper()
	if got := b.eval("document.querySelector(%q).offsetHeight > 0", selector); got != fmt.Sprint(want) {
		b.Errorf("%s: %s is shown: %s, want %t", when, selector, got, want)
	}
}

// wantNone names each visible element e, with its box, of which the fault is true.
func (b browser) wantNone(complaint, selector, fault string) {
	b.Helper()
	found := b.eval(`[...document.querySelectorAll(%q)].filter(e => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility() && (%s);
	}).slice(0, 3).map(e => e.outerHTML.slice(0, 90) + " is " + e.offsetWidth + "×" + e.offsetHeight).join("\n")`, selector, fault)
	if found != "" {
		b.Errorf("%s: %s:\n%s", b.eval("location.pathname + location.search"), complaint, found)
	}
}

// at checks the query in the address.
func (b browser) at(query string) {
	b.Helper()
	Equal(b, b.eval("location.search"), query)
}

// stays checks that an element is where it was on the screen, after act.
func (b browser) stays(selector string, act func()) {
	b.Helper()
	before := b.top(selector)
	act()
	if moved := b.top(selector) - before; math.Abs(moved) > 1 {
		b.Errorf("%s: %s has moved by %.0f px", b.eval("location.href"), selector, moved)
	}
}

func (b browser) unfoldAll() {
	b.Helper()
	b.eval(`document.querySelectorAll("details").forEach(e => { e.name = ""; e.open = true })`)
}

func (b browser) top(selector string) float64 {
	b.Helper()
	return b.measure("%s.getBoundingClientRect().top", find(selector))
}
