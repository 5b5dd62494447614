package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
)

// timeTap returns the milliseconds from a tap to the frame that shows what it did, by the
// browser's own timing of events. That rounds to 8, and reports nothing under 16.
func (b browser) timeTap(selector string) float64 {
	b.Helper()
	x, y := b.spot(selector)
	b.eval(`(window.took = 0, new PerformanceObserver(list => window.took ||= list.getEntriesByName("click")[0]?.duration).observe({type: "event", durationThreshold: 16}))`)
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		b.waitFor(`await new Promise(resolve => setTimeout(resolve, 300, true))`) // a finger takes its time
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1})
	}
	b.eval("setTimeout(() => window.took ||= 16, 2000)")
	b.waitFor("window.took")
	return b.measure("took")
}

// BenchmarkSlowPhone times the take-home file with the processor slowed six times.
// TACTIX_FILE may name another release's Persian file, to be timed in the same run.
func BenchmarkSlowPhone(bench *testing.B) {
	for name, path := range map[string]string{"this": "", "other": os.Getenv("TACTIX_FILE")} {
		if name == "other" && path == "" {
			continue
		}
		bench.Run(name, func(bench *testing.B) {
			b := newWindow(bench)
			if path == "" {
				path = b.download("fa")
			}
			call(b, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 6})
			call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "no-preference"}}})
			var open, move, coached float64
			for bench.Loop() {
				b.navigate("about:blank")
				b.navigate("file://" + path)
				b.eval(`(window.shown = 0, requestAnimationFrame(() => setTimeout(() => window.shown = performance.now())))`)
				b.waitFor(`window.shown && document.querySelector(".table [value=a1]")`)
				open += b.measure("shown")
				b.tap(".table [value=a1]")
				move += b.timeTap("[value=move]")
				if b.count(".coach-switch") != "0" {
					b.tap(".coach-switch")
					b.waitFor(`document.getAnimations().every(a => a.playState === "finished")`)
					coached += b.timeTap(".table input.p")
					b.tap(".coach-switch")
				}
			}
			bench.ReportMetric(0, "ns/op")
			for unit, total := range map[string]float64{"ms/open": open, "ms/move": move, "ms/coached-tap": coached} {
				bench.ReportMetric(total/float64(bench.N), unit)
			}
		})
	}
}
