package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

const (
	coachIsOn = `document.querySelector(".coach-switch").getAttribute("aria-checked")`
	ringed    = `[...document.querySelectorAll(".table input.m")].map(e => e.value)`
)

func TestBrowserCoachesWithNoRequest(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?pos=0011/1011/1101/1110&opponent=expert&coach=1")
	b.sees(".coach p", "Pyramid")
	Equal(t, b.count(".coach figure .thing"), "1")
	Equal(t, b.eval(ringed), "d3")
	b.Wire.Holding(func() {
		b.stays("[value=move]", func() { b.squares("#game", "c4") })
		b.sees(".coach [data-mood=unsafe] p", "the Mittens")
		b.squares("#game", "c4 d3")
		b.sees(".coach [data-mood=safe] p", "Pyramid")
		b.waitFor(`document.getElementById("live").textContent.startsWith("This wins")`)
		b.tap(".coach button = Why?")
		b.sees(".explained", "")
		first := b.text(".coach p")
		b.stays(".onward", func() { b.tap(".coach button = Next") })
		b.tap(".coach button = Back")
		Equal(t, b.text(".coach p"), first)
		for b.text(".onward") != "Close" {
			b.tap(".onward")
		}
		b.tap(".onward")
		Equal(t, b.count(".explained")+b.eval(selected), "0d3")
	})

	b.open("/fa/?opponent=expert&first=computer&move=b2&move=c3&move=b1&coach=1")
	for _, part := range []string{".coach > div", "[value=move]", ".table .board"} {
		b.sees(part, "")
	}
	const controls = `[...document.querySelectorAll("#game :is(a, button, summary)")].filter(e => e.checkVisibility())`
	if n := b.measure(controls + ".length"); n > 12 {
		t.Errorf("the home page has %v controls by its board", n)
	}
	b.withScripts(false).arrive("/en/play?coach=1")
	b.hidden(".coach-switch")
}

func TestBrowserKeepsTheCoachsSwitchWithItsGame(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?game=nim")
	b.stays(".coach-switch", func() { b.tap(".coach-switch") })
	other := b.newTab()
	other.open("/en/play")
	Equal(t, other.eval(coachIsOn), "false")
	b.tap(`[name=take1][value="2"]`)
	b.sees(".coach [data-mood=safe] p", "This wins")
	b.press("#game", "[value=move]")
	b.reload()
	Equal(t, b.eval(coachIsOn), "true")
	b.tap(".coach-switch")
	b.reload()
	Equal(t, b.eval(coachIsOn), "false")
	b.hidden(".coach")
}

// onSiteAndInFile runs a test on the play page of each.
func onSiteAndInFile(t *testing.T, test func(b browser)) {
	t.Parallel()
	for _, inFile := range []bool{false, true} {
		t.Run(fmt.Sprint("file=", inFile), func(t *testing.T) {
			b := newBrowser(t)
			if inFile {
				b.openFile("en", "#/play")
			} else {
				b.open("/en/play")
			}
			test(b)
		})
	}
}

func TestBrowserHintGoesARungFurtherEachTime(t *testing.T) {
	onSiteAndInFile(t, func(b browser) {
		b.click(`[data-act="opponent:expert"]`)
		b.tap(".status .button = Go second")
		b.waitFor(`document.querySelector(".table .g")`)
		for b.count(".triumph") == "0" {
			b.click(`[data-act="hint"]`)
			for said := ""; b.eval(selected) == ""; b.click(`[data-act="hint"]`) {
				if Holds(b, b.text(".coach p"), said); b.text(".coach p") == said {
					b.Fatalf("Hint says no more than %q", said)
				}
				said = b.text(".coach p")
			}
			b.sees(".coach [data-mood=safe]", "")
			b.click("[value=move]")
		}
		b.sees(".triumph", "You beat Expert!")
		b.sees(".board .replay .own", "")
	})
}

func TestBrowserShowsTheMoveThatThrewTheGame(t *testing.T) {
	onSiteAndInFile(t, func(b browser) {
		b.click(`[data-act="opponent:expert"]`)
		b.click(".go-second")
		for b.count(".ending > *") == "0" {
			moves := Must(b.DB.Rank(b.exactPosition("#game", game.TacTix), game.Misere)).Moves
			b.pick("#game", moves[len(moves)-1].Move)
			b.click("[value=move]")
		}
		b.sees(".ending > :first-child", "Play again")
		b.sees(".coach p", "You could have won")
		b.tap(".coach button = Why?")
		b.sees(".explained", "")
		b.tap(".coach button = Next")
		b.tap(".explained")
		b.tap(".coach button = With the coach")
		b.waitFor(`document.querySelector(".table input.p") && !document.querySelector("[aria-busy]")`)
		Equal(b, b.eval(coachIsOn), "true")
	})
}

func TestBrowserSelectsARunByItsEnds(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?pos=1111/1011/1111/1111")
	b.squares("#game", "d1 a1")
	Equal(t, b.eval(selected), "a1,b1,c1,d1")
	b.squares("#game", "a1 b1 c1 d1 a2 d2") // a gap is not bridged
	Equal(t, b.eval(selected), "a2,d2")
}

func TestBrowserJudgesTheQueensDotBeforeSheMoves(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?game=queen&coach=1")
	b.tap("a.spot")
	b.sees(".coach [data-mood=safe] p", "on a star")
	b.at("?game=queen&coach=1")
	b.press("#game", "a.aim")
	Holds(t, b.eval("location.search"), "move=")
}

func TestBrowserShowsTwoMoves(t *testing.T) {
	b := newBrowser(t)
	const motion = `getComputedStyle(document.querySelector("[data-motion=replies]"), "::after").animationName`
	b.open("/en/play?pos=111/000/111&opponent=expert")
	b.take("#game", "a1 b1 c1")
	Equal(t, b.count("[data-motion=replies]")+b.eval(motion), "2none") // the browser asks for reduced motion
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "no-preference"}},
	})
	Equal(t, b.eval(motion), "reply")
	b.press("#game", "a = Undo")
	Equal(t, b.count("[data-motion=returns]"), "5")
}
