package web_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// A browser is a real Chromium with the screen of a small phone.
type browser struct {
	site
	ctx    context.Context
	finger *finger
}

// A finger is where and when the last tap was.
type finger struct {
	x, y float64
	at   time.Time
}

func newBrowser(s site, scripts bool) browser {
	s.Helper()
	if t, ok := s.TB.(*testing.T); ok {
		t.Parallel() // a browser test mostly waits
	}
	var path string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if found, err := exec.LookPath(name); err == nil && path == "" {
			path = found
		}
	}
	if path == "" && os.Getenv("CI") != "" {
		s.Fatal("CI needs Chromium on PATH")
	} else if path == "" {
		s.Skip("the browser tests need Chromium on PATH")
	}
	opts := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, opts...)
	ctx, closeTab := chromedp.NewContext(ctx)
	s.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })

	b := browser{s, ctx, &finger{}}
	b.do(chromedp.EmulateViewport(360, 640))
	Must(chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !scripts}))
	return b
}

// withAndWithoutScripts runs a test in both kinds of browser.
func withAndWithoutScripts(t *testing.T, test func(b browser, scripts bool)) {
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts=", scripts), func(t *testing.T) { test(newBrowser(newSite(t), scripts), scripts) })
	}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	Check(b, chromedp.Do(b.ctx, steps...))
}

// open opens a page, and all the steps of a lesson.
func (b browser) open(path string) {
	b.Helper()
	b.arrive(path)
	b.eval(`document.querySelector("[data-current-wait] [data-steps=all]")?.click()`)
}

// arrive opens a page as a visitor finds it.
func (b browser) arrive(path string) { b.Helper(); b.do(chromedp.Navigate(b.URL + path)) }

// eval returns an expression as a string. It works with the page's scripts off, too.
func (b browser) eval(format string, args ...any) string {
	b.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
	Check(b, err)
	return result
}

func (b browser) waitFor(condition string) {
	b.Helper()
	for range 750 {
		// While a page loads, there may be nothing to ask.
		if ok, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")")); ok {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.Fatalf("never true: %s", condition)
}

func (b browser) text(selector string) string {
	b.Helper()
	return b.eval("document.querySelector(%q)?.textContent.trim()", selector)
}

func (b browser) count(selector string) string {
	b.Helper()
	return b.eval("document.querySelectorAll(%q).length", selector)
}

// tap clicks with the real mouse on the middle of an element: a tap that is meant,
// and so not quick enough to be the second of two.
func (b browser) tap(selector string) {
	b.Helper()
	x, y := b.spot(selector)
	if math.Hypot(x-b.finger.x, y-b.finger.y) < 40 {
		time.Sleep(time.Until(b.finger.at.Add(600 * time.Millisecond)))
	}
	b.tapAt(x, y)
}

func (b browser) tapAt(x, y float64) {
	b.Helper()
	b.do(chromedp.MouseClickXY(x, y))
	*b.finger = finger{x, y, time.Now()}
}

// find returns a script that finds an element. A selector may end in " = Label".
func find(selector string) string {
	css, label, _ := strings.Cut(selector, " = ")
	return fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q))", css, label)
}

// spot brings an element into sight, and returns its middle.
func (b browser) spot(selector string) (x, y float64) {
	b.Helper()
	at, err := chromedp.Run(b.ctx, chromedp.Evaluate[[2]float64](fmt.Sprintf(`{
		const element = %s;
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2] }`, find(selector))))
	Check(b, err)
	return at[0], at[1]
}

// changing does something, and waits until a region has been replaced, by the script or a new page.
func (b browser) changing(region string, act func()) {
	b.Helper()
	b.eval("document.querySelector(%q).dataset.old = 1", region)
	act()
	b.waitFor(fmt.Sprintf("document.readyState === 'complete' && document.querySelector(%q)", region+":not([data-old])"))
}

func (b browser) press(region, control string) {
	b.Helper()
	b.changing(region, func() { b.tap(region + " " + control) })
}

// position reads the board of a region.
func (b browser) position(region string) game.Position {
	b.Helper()
	if heaps := b.eval("[...document.querySelectorAll(%q)].map(e => e.querySelectorAll('.p').length)", region+" .table .pile"); heaps != "" {
		return Must(notation.Parse(game.Nim, heaps))
	}
	var pieces []game.Square
	for name := range strings.FieldsSeq(b.eval("[...document.querySelectorAll(%q)].map(e => e.value).join(' ')", region+" .table input.p")) {
		pieces = append(pieces, Must(notation.ParseSquare(name)))
	}
	return Must(game.NewBoard(game.MaxSide, game.MaxSide, pieces...))
}

func (b browser) play(region string, m game.Move) {
	b.Helper()
	b.pick(region, m)
	b.press(region, "[value=move]")
}

// pick selects the pieces of a move.
func (b browser) pick(region string, m game.Move) {
	b.Helper()
	for _, s := range m.Taken().Squares() {
		b.tap(fmt.Sprintf("%s input[value=%v]", region, s))
	}
	for i, n := range m.Taken().Heaps() {
		if n > 0 {
			b.tap(fmt.Sprintf(`%s [name=take%d][value="%d"]`, region, i+1, n))
		}
	}
}

// playOut makes the best move until the board is empty.
func (b browser) playOut(region string, rule game.Rule) {
	b.Helper()
	for p := b.position(region); !p.Empty(); p = b.position(region) {
		b.play(region, Must(b.db.Rank(p, rule)).Moves[0].Move)
	}
}
