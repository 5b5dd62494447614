package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/web/webtest"
)

const coachIsOn = `document.querySelector(".coach-switch").getAttribute("aria-checked")`

func TestBrowserCoachesWithNoRequest(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?pos=1011/1011/1101/1111&opponent=expert&coach=1")
	b.at("?pos=1011/1011/1101/1111&opponent=expert")
	b.sees(".coach p", "the Flags")
	Equal(t, b.count(".board .trap, .board .twin, .coach .picture"), "3")
	b.Wire.Holding(func() {
		b.stays("[value=move]", func() { b.squares("#game", "a3 b3") })
		b.sees(".coach > [data-mood=safe] p", "Swan")
		b.waitFor(`document.getElementById("live").textContent.startsWith("Safe")`)
	})
	b.press("#game", "[value=move]")
	Holds(t, b.text("#live"), b.text(".coach p"))

	// The choice is remembered, and no puzzle or test has the coach.
	for _, path := range []string{"/en/", "/fa/?opponent=expert&first=computer&move=b2&move=c3&move=b1"} {
		b.open(path)
		b.sees(".coach > div", "")
		b.sees("[value=move]", "")
		b.sees(".table .board", "")
	}
	const controls = `[...document.querySelectorAll("#game :is(a, button, summary)")].filter(e => e.checkVisibility() && !e.closest(".coach")).length`
	if n := b.measure(controls); n > 6 {
		t.Errorf("the home page has %v controls by its board", n)
	}
	for _, path := range []string{"/en/puzzles", "/en/lessons/rules"} {
		b.open(path)
		Equal(t, b.count(".coach, .sketch"), "0")
	}
	b.open("/en/play?game=nim")
	b.tap(`[name=take1][value="2"]`)
	b.sees(".coach > [data-mood=safe] p", "partner")
	b.stays(".coach-switch", func() { b.tap(".coach-switch") })
	b.reload()
	Equal(t, b.eval(coachIsOn)+b.count(".coach"), "false0")
	b.withScripts(false).arrive("/en/play?coach=1")
	b.hidden(".coach-switch")
}

func TestBrowserGivesTheMedalOnlyForAWinWithNoHelp(t *testing.T) {
	for _, inFile := range []bool{false, true} {
		t.Run(fmt.Sprint("file=", inFile), func(t *testing.T) {
			b := newBrowser(t)
			if inFile {
				b.openFile("en", "#/play")
			} else {
				b.open("/en/play")
			}
			win := func() {
				for b.count(".triumph") == "0" {
					b.bestMove("#game", game.TacTix, game.Misere)
				}
			}
			b.click(".coach-switch")
			b.click(`[data-act="opponent:expert"]`)
			b.click("[value=move]")
			b.sees(".coach p", "opy")
			win()
			b.sees(".triumph", "You beat Expert!")
			b.click(".ending a = coach off")
			Equal(t, b.eval(coachIsOn), "false")
			win()
			b.sees(".triumph", "unaided")
			b.tap(".ending a = certificate")
			b.waitFor(`document.querySelector("#medal[data-done]")`)
		})
	}
}

func TestBrowserShowsTwoMoves(t *testing.T) {
	b := newBrowser(t)
	const motion = `getComputedStyle(document.querySelector("[data-motion=replies]"), "::after").animationName`
	b.open("/en/play?pos=111/000/111&opponent=expert")
	b.take("#game", "a1 b1 c1")
	Equal(t, b.count("[data-motion=replies]")+b.eval(motion), "2none") // the browser asks for reduced motion
	call(
		b,
		emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "no-preference"}},
		},
	)
	Equal(t, b.eval(motion), "reply")
	b.press("#game", "a = Undo")
	Equal(t, b.count("[data-motion=returns]"), "5")
}
