package browsertest

import (
	"strconv"
	"testing"
	"time"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

// Each has a board on which c1 is a move that the computer answers.
var placesToMove = []struct{ name, path, region string }{
	{"play", "/fa/play?opponent=expert", "#game"},
	{"exercise", "/fa/lessons/who-wins", "#five"},
	{"puzzle", "/fa/puzzles?level=2&ask=find&pos=111/110", "#puzzles"},
}

func TestBrowserAsksOnceAndBeforeMoveIsPressed(t *testing.T) {
	b := newBrowser(t)
	for _, place := range placesToMove {
		b.open(place.path)
		b.squares(place.region, "c1")
		const fetches = `performance.getEntriesByType("resource").filter(e => e.initiatorType === "fetch").length`
		b.waitFor(fetches + " === 1")
		b.Wire.Holding(func() { b.press(place.region, "[value=move]") })
		Equal(t, b.eval(fetches), "1")
		Equal(t, b.eval(`new URLSearchParams(location.search).getAll("move").length`), "2")
	}
}

func TestBrowserTakesThePiecesAtOnceAndBringsThemBack(t *testing.T) {
	b := newBrowser(t)
	const showing = `[...document.querySelectorAll(".table .p")].filter(e => getComputedStyle(e, "::before").visibility === "visible").length`
	b.open("/en/play")
	b.Wire.Holding(func() {
		b.squares("#game", "b2 c2")
		b.tap("[value=move]")
		Equal(t, b.eval(showing), "14")
		b.Wire.Cut.Store(true)
	})
	b.settle()
	b.sees("#notice", "connection")
	Equal(t, b.eval(showing), "16")
	Equal(t, b.count(".board :checked"), "2")

	b.Wire.Cut.Store(false)
	b.press("#game", "[value=move]")
	Equal(t, b.text(".history code"), "b2-c2")
	Equal(t, b.text("#notice"), "")
}

// BenchmarkReply measures, in the browser, the time from Move to the frame that
// shows the reply, on a link with a round trip of 300 ms.
func BenchmarkReply(bench *testing.B) {
	for _, place := range placesToMove {
		for _, pause := range []time.Duration{0, 600 * time.Millisecond} {
			bench.Run(place.name+"/pause="+pause.String(), func(bench *testing.B) {
				b := newWindow(bench)
				b.Wire.Delay.Store(int64(300 * time.Millisecond))
				var total, worst float64
				for bench.Loop() {
					b.open(place.path)
					b.eval(`(addEventListener("pointerup", () => window.pressed = performance.now()),
						document.addEventListener("swapped", () => requestAnimationFrame(() => window.took = performance.now() - pressed)))`)
					x, y := b.spot(place.region + " [value=move]")
					b.eval(`document.querySelector(%q).click()`, place.region+" .board [value=c1]")
					time.Sleep(pause)
					b.tapAt(x, y, meant)
					b.waitFor("window.took")
					took := Must(strconv.ParseFloat(b.eval("took"), 64))
					total, worst = total+took, max(worst, took)
				}
				bench.ReportMetric(0, "ns/op")
				bench.ReportMetric(total/float64(bench.N), "ms/reply")
				bench.ReportMetric(worst, "ms-worst")
			})
		}
	}
}
