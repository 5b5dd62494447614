package browsertest

import (
	"fmt"
	"testing"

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
