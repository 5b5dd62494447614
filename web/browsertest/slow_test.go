package browsertest

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// timeTap returns the milliseconds from a finger's landing to the frame that shows what its quick tap did, by the
// browser's own timing of events. That rounds to 8.
func (b browser) timeTap(selector string) float64 {
	b.Helper()
	const held = 60 * time.Millisecond
	x, y := b.spot(selector)
	b.eval(`(window.took = 0, addEventListener("pointerdown", e => window.landed = e.timeStamp, {once: true}),
		addEventListener("click", e => window.lifted = e.timeStamp, {once: true, capture: true}),
		new PerformanceObserver(list => {
			const [click] = list.getEntriesByName("click");
			if (click) window.took ||= click.startTime + click.duration - landed;
		}).observe({type: "event", durationThreshold: 16}))`)
	time.Sleep(600 * time.Millisecond) // or it would be dropped as a second tap
	tap := input.DispatchMouseEventParams{X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1}
	tap.Type = input.DispatchMouseEventTypeMousePressed
	call(b, input.DispatchMouseEvent, tap)
	time.Sleep(held)
	tap.Type = input.DispatchMouseEventTypeMouseReleased
	call(b, input.DispatchMouseEvent, tap)
	b.eval("setTimeout(() => window.took ||= lifted + 16 - landed, 2000)") // a quicker click is not reported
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
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "no-preference"}},
	})
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `addEventListener("load", () => requestAnimationFrame(() => setTimeout(() => window.shown = performance.now())))`,
	})
	b.waitFor(`await new Promise(resolve => setTimeout(resolve, 500, true))`) // the window has work of its own
	b.navigate("file://" + path)
	b.waitFor(`window.shown && document.querySelector(".table [value=a1]")`)
	took := map[string]float64{"open": b.measure("shown")}
	b.click("[value=move]") // the computer begins, so that the coach has a won position to judge
	b.click(".coach-switch")
	b.waitFor(`document.getAnimations().every(a => a.playState === "finished")`)
	took["coached-tap"] = b.timeTap(".table input.p")
	took["move"] = b.timeTap("[value=move]")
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
