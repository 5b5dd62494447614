package browsertest

import (
	"os"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// timeTap returns the milliseconds from a tap to the frame that shows what it did, by the
// browser's own timing of events. That rounds to 8, and reports nothing under 16.
func (b browser) timeTap(selector string) float64 {
	b.Helper()
	x, y := b.spot(selector)
	b.eval(
		`(window.took = 0, new PerformanceObserver(list => window.took ||= list.getEntriesByName("click")[0]?.duration).observe({type: "event", durationThreshold: 16}))`,
	)
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		b.waitFor(`await new Promise(resolve => setTimeout(resolve, 300, true))`) // a finger takes its time
		call(
			b,
			input.DispatchMouseEvent,
			input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1},
		)
	}
	b.eval("setTimeout(() => window.took ||= 16, 2000)")
	b.waitFor("window.took")
	return b.measure("took")
}

// timeFile returns the milliseconds that a take-home file takes to open, to move, and to coach a tap, with the
// processor slowed six times. It opens the file in a new tab, so that it pays for no garbage of the page before.
func (b browser) timeFile(path string) map[string]float64 {
	b.Helper()
	b = b.newTab()
	defer func() { b.eval("localStorage.clear()"); Check(b, chromedp.Cancel(b.ctx)) }()
	call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 6})
	call(
		b,
		emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "no-preference"}},
		},
	)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `addEventListener("load", () => requestAnimationFrame(() => setTimeout(() => window.shown = performance.now())))`,
	})
	b.waitFor(`await new Promise(resolve => setTimeout(resolve, 500, true))`) // the window has work of its own
	b.navigate("file://" + path)
	b.waitFor(`window.shown && document.querySelector(".table [value=a1]")`)
	took := map[string]float64{"open": b.measure("shown")}
	b.tap(".table [value=a1]")
	took["move"] = b.timeTap("[value=move]")
	if b.count(".coach-switch") != "0" {
		b.tap(".coach-switch")
		b.waitFor(`document.getAnimations().every(a => a.playState === "finished")`)
		took["coached-tap"] = b.timeTap(".table input.p")
	}
	return took
}

// BenchmarkSlowPhone reports median times of the take-home file.
// TACTIX_FILE may name another release's Persian file. The two then take turns, since a machine's speed drifts.
func BenchmarkSlowPhone(bench *testing.B) {
	b := newWindow(bench)
	paths := map[string]string{"ms/": b.download("fa")}
	if other := os.Getenv("TACTIX_FILE"); other != "" {
		paths["other-ms/"] = other
	}
	times := map[string][]float64{}
	for bench.Loop() {
		for unit, path := range paths {
			for what, ms := range b.timeFile(path) {
				times[unit+what] = append(times[unit+what], ms)
			}
		}
	}
	bench.ReportMetric(0, "ns/op")
	for unit, all := range times {
		slices.Sort(all)
		bench.ReportMetric(all[len(all)/2], unit)
	}
}
