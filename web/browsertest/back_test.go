package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserGoesBackOneThingAtATime(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/hypothesis?if=isolated&if=pieces:even&then=win")
	b.choose("[name=then]", "loss")
	b.press("#hypothesis", "[value=test]")
	b.back()
	Equal(t, b.eval(`document.querySelector("[name=then]").value`), "win")
	b.spot(".feedback")
	b.sees(".feedback[data-true]", "")

	b.open("/en/play?opponent=human&move=a1")
	b.squares("#game", "b2 c2")
	b.leaving(func() { b.tap("#languages a") })
	Equal(t, b.count(".board :checked"), "2")
}

func TestBrowserBackUndoesOneExerciseEvenAfterAReload(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ inFile, reloads bool }{{false, false}, {false, true}, {true, false}, {true, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			b := newBrowser(t)
			if c.inFile {
				b.openFile("en", "#/lessons/rules~row")
			} else {
				b.open("/en/lessons/rules")
			}
			solved := func(ids string) {
				b.waitFor(`document.readyState === "complete" &&
					String([...document.querySelectorAll("[data-solved]")].map(e => e.id).sort()) === "` + ids + `"`)
			}
			b.finishGame("#row", game.TacTix, game.Misere)
			b.click("#row [data-act=again]")
			b.finishGame("#hole", game.TacTix, game.Misere)
			if c.reloads {
				b.reload()
			}
			b.eval("history.back()")
			solved("hole,row")
			b.eval("history.forward()")
			solved("hole")
		})
	}
}

func TestBrowserKeepsFewPagesForBack(t *testing.T) {
	b := newWindow(t)
	b.open("/en/lessons/card-proof")
	const another = "#cards .series a:not([aria-current])"
	nodesAfter := func(taps int) int64 {
		for range taps {
			b.click(another)
			b.back()
		}
		call(b, heapprofiler.CollectGarbage, struct{}{})
		return call(b, memory.GetDOMCounters, struct{}{}).Nodes
	}
	if start, early, late := nodesAfter(0), nodesAfter(12), nodesAfter(48); late > early*5/4 {
		t.Errorf("the tab had %d nodes, %d after 12 taps, and %d after 60", start, early, late)
	}

	first := b.text("#cards [data-say]")
	for range 12 {
		b.click(another)
	}
	b.leaving(func() { b.eval("history.go(-12)") })
	Equal(t, b.text("#cards [data-say]"), first)
}
