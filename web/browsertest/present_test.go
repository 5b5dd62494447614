package browsertest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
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
						where := fmt.Sprint(b.eval("location.hash"), " at ", size)
						b.wantNone(where+" spills", "#reveal, .table > *, .switch, .stage *", spills)
						b.wantNone(where+" scrolls", "html", "e.scrollHeight > innerHeight")
					}
					if more = b.count("[rel=next]") == "1"; more {
						b.visit(b.eval(`document.querySelector("[rel=next]").hash`))
					}
				}
			}
		})
	}
}

// What a test may need of a screen.
const (
	withBoard = `#game:has([data-act="opponent:expert"][aria-current]) .board[data-rows="4"]`
	withHeaps = "#game .pile"
	withPicks = ".as-asked [type=radio]"
)

// openScreen opens the first screen of any plan that has something and is not its plan's last, and returns its name.
func (r reader) openScreen(with string) string {
	r.Helper()
	r.Wire.Cut.Store(false) // opening the file cuts it
	for _, plan := range data.PlanNames {
		for screen := 1; ; screen++ {
			name := fmt.Sprintf("present?plan=%s&screen=%d", plan, screen)
			p := r.Get("/en/" + name).Want(200)
			if p.Find("[rel=next]").Length() == 0 {
				break
			}
			if p.Find(with).Length() > 0 {
				r.resize(1024, 768)
				r.goTo(name)
				return name
			}
		}
	}
	r.Fatal("no screen has ", with)
	return ""
}

// turn presses a key, and waits for the screen that is so many further on.
func (r reader) turn(key string, by int) {
	r.Helper()
	const shown = `Number(document.querySelector(".present")?.dataset.screen)`
	want := fmt.Sprint(shown, " === ", int(r.measure(shown))+by)
	if r.inFile {
		r.keys(key)
	} else {
		r.leaving(func() { r.keys(key) })
	}
	r.waitFor(want)
}

func (r reader) playBest() {
	r.Helper()
	r.pick("#game", Must(r.DB.Rank(r.position("#game"), game.Misere)).Moves[0].Move)
	r.click("[value=move]")
}

// chosen returns which of a screen's pieces and labels are.
func (r reader) chosen() string {
	return r.eval(`[...document.querySelectorAll(".present input:not([type=hidden])")].map(e => +e.checked).join("")`)
}

func TestBrowserScreenKeepsItsSecret(t *testing.T) {
	asEveryReader(t, func(r reader) {
		name, told := r.openScreen(withBoard), ""
		var offers []string
		for _, first := range []string{"me", "computer"} { // one of them is lost from the start
			r.goTo(name + "&first=" + first)
			for !r.position("#game").Empty() {
				r.playBest()
			}
			r.hidden(".coach, .review, .ending > *, #reveal > p")
			offers = append(offers, r.text("#game .more")+r.count("#game .more :is(:disabled, .primary)"))
			r.click(".coach-switch")
			told += r.text(".coach")
		}
		Equal(r, offers[0], offers[1])
		Holds(r, told, r.l.S("ending.hopeless"))

		r.openScreen(withPicks)
		const looks = `(e => (e.click(), e = e.nextElementSibling, getComputedStyle(e).color +
			getComputedStyle(e).backgroundColor + getComputedStyle(e, "::after").display + e.querySelector("small").checkVisibility()))(%s)`
		Equal(r, r.eval(looks, find(withPicks+"[data-right]")), r.eval(looks, find(withPicks+":not([data-right])")))
		Equal(r, r.eval("localStorage.length"), "0")
	})
}

func TestBrowserScreenStaysAsTheClassLeftItWithItsAnswerShut(t *testing.T) {
	asEveryReader(t, func(r reader) {
		staysSo := func(work func() string) {
			r.Helper()
			left := work()
			for _, leave := range []func(){
				func() { r.turn(kb.PageDown, 1); r.turn(kb.PageUp, -1) },
				r.reload,
				func() { r.follow("[rel=next]", ".present"); r.follow("[rel=prev]", ".present") },
				func() {
					here := r.eval("location.href")
					r.turn(kb.PageDown, 1)
					r.eval("history.back()")
					r.waitFor(fmt.Sprintf("location.href === %q && %s", here, loaded))
				},
			} {
				r.keys(".")
				Equal(r, r.count("#reveal[open]"), "1")
				leave()
				Equal(r, r.count("#reveal[open]"), "0")
				Equal(r, work(), left)
			}
		}
		r.openScreen(withBoard)
		r.click(`[data-act="opponent:human"]`)
		r.playBest()
		r.click(".coach-switch", ".board > input:enabled")
		staysSo(func() string { return r.standing("#game") + r.chosen() })
		Holds(r, r.standing("#game"), `"opponent":"human"`)

		r.openScreen(withPicks)
		blank := r.chosen()
		r.click(withPicks)
		staysSo(r.chosen)
		r.click("[type=reset]")
		r.reload()
		Equal(r, r.chosen(), blank)
	})
}

func TestBrowserScreenGivesTheArrowsToWhatTheKeyboardChose(t *testing.T) {
	asEveryReader(t, func(r reader) {
		for _, with := range []string{withBoard, withHeaps, withPicks} {
			r.openScreen(with)
			const piece = ".present :is(.board, .pile, .pick) input:enabled"
			r.tap(piece)
			chosen := r.chosen()
			r.keys(kb.ArrowDown)
			Equal(r, r.count("#reveal[open]"), "1")
			r.keys(kb.ArrowUp)
			Equal(r, r.count("#reveal[open]")+r.chosen(), "0"+chosen)
			r.tap(piece)
			r.turn(kb.ArrowRight, 1)
			r.turn(kb.ArrowLeft, -1)

			for range 20 {
				if r.count(".present input:focus") == "0" {
					r.keys(kb.Tab)
				}
			}
			r.eval("(window.tabbedTo = document.activeElement, 1)")
			r.keys(kb.ArrowDown)
			Equal(r, r.eval("document.activeElement === tabbedTo"), "false")
			r.keys(strings.Repeat(kb.ArrowDown, 4) + kb.ArrowRight)
			Equal(r, r.count("#reveal[open]")+r.count(".present input:focus"), "01")
		}
		r.eval(`dispatchEvent(new KeyboardEvent("keydown", {key: "ذ", code: "KeyB"}))`) // a clicker, under a Persian layout
		Equal(r, r.count("#reveal[open]"), "1")
	})
}

func TestBrowserScreenCountsQuickPressesOnASlowLink(t *testing.T) {
	asEveryReader(t, func(r reader) {
		r.goTo("present")
		r.Wire.Divert(func(w http.ResponseWriter, request *http.Request) {
			time.Sleep(500 * time.Millisecond)
			r.Wire.Site().ServeHTTP(w, request)
		})
		r.eval(`["Left", "Right", "Right", "Right"].forEach((way, i) =>
			setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", {key: "Arrow" + way})), 50 * i))`)
		r.waitFor(find(`.present[data-screen="4"]`))
		r.Wire.Divert(nil)
	})
}

func TestBrowserScreenPastTheLastIsTheLast(t *testing.T) {
	asEveryReader(t, func(r reader) {
		r.goTo("present?plan=2&screen=100&move=d4")
		Equal(r, r.count("[rel=next], .problem")+r.count("[rel=prev]"), "01")
		r.turn(kb.PageUp, -1)
	})
}

func TestBrowserScreenIsAPageOfItsOwn(t *testing.T) {
	asEveryReader(t, func(r reader) {
		r.openScreen(withBoard)
		r.hidden(".top, footer nav")
		// At twice the zoom a window has half the pixels, each of them twice as large.
		for _, window := range [][2]int64{{1024, 768}, {1366, 650}, {1920, 1080}} {
			for _, words := range []string{".present > h1", "#reveal", ".news"} {
				size := func(zoom int64) float64 {
					r.resize(window[0]/zoom, window[1]/zoom)
					return float64(zoom) * r.measure("parseFloat(getComputedStyle(%s).fontSize)", find(words))
				}
				if gain := size(2) / size(1); gain < 1.4 {
					r.Errorf("in %v, twice the zoom makes %s %.2f times as large", window, words, gain)
				}
			}
		}
		r.follow(".present > nav > a", ".plans")
		r.sees(".top", "")
	})
}

func TestBrowserScreenLeavesRoomForTheOfflineCopysBanner(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.resize(1024, 768)
	b.Wire.Cut.Store(true)
	b.arrive("/en/present?plan=1&screen=1")
	b.wantCopy("/en/present?plan=1&screen=1")
	Equal(t, b.eval("document.documentElement.scrollHeight <= innerHeight"), "true")
	b.Wire.Cut.Store(false)
	b.leaving(func() { b.tap("#offline-copy button") })
	Equal(t, b.count("#offline-copy")+b.count(".present"), "01")
}
