package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserPlaysAWholeGame(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		b.open("/en/play")
		entries := b.eval("(window.same = true, history.length)")
		b.press("#game", `.switch a[href*=expert]`)
		b.press("#game", "[value=move]") // with nothing selected: the computer begins, and so must lose
		b.playOut("#game", game.Misere)
		Equal(b, b.text(".turn strong"), "You win!")
		Equal(b, b.eval("window.same === true && history.length === %s", entries), fmt.Sprint(scripts))
		b.reload()
		Equal(b, b.text(".turn strong"), "You win!")

		b.open("/fa/play?game=nim&opponent=expert")
		b.playOut("#game", game.Normal)
		Equal(b, b.text(".turn strong"), "تو بردی!")
	})
}

func TestBrowserPlaysByKeyboardAndSpeaks(t *testing.T) {
	b := newBrowser(t)
	b.open("/fa/play?pos=1011/1111/1111")
	b.eval(`document.querySelector("[value=a1]").focus()`)
	b.changing("#game", func() { b.keys(kb.ArrowRight + " " + kb.ArrowDown + " " + kb.Enter) })
	Equal(t, b.text(".history code"), "c1-c2")
	Holds(t, b.text("#live"), b.text(".history li:last-child code"))
	Equal(t, b.eval(`document.getElementById("game").contains(document.activeElement)`), "true")
	Equal(t, b.eval(`document.querySelector("#languages a").search === location.search`), "true")
}

func TestBrowserDragsTapsTwiceAndGoesBack(t *testing.T) {
	b := newWindow(t)
	b.open("/en/play?opponent=human")
	b.drag("[value=a2]", "[value=c2]")
	b.eval("scrollTo(0, 40)")
	b.changing("#game", func() { b.eval(`[1, 2].map(() => document.querySelector("[value=move]").click())`) })
	Equal(t, b.eval("location.search + ' ' + scrollY"), "?opponent=human&move=a2-c2 40")

	b.press("#game", "a = New game")
	Equal(t, b.count(".table .p"), "16")
	b.back()
	Equal(t, b.count(".table .p"), "13")
}

func TestBrowserPlaysOn6x6(t *testing.T) {
	b := newBrowserAt(NewSiteWith(t, LargeFile(t), web.Options{}))
	b.open("/fa/play?pos=6x6&opponent=expert&first=computer")
	Equal(t, b.position("#game").Pieces(), 35) // lost, so it takes as little as it can
	b.playOut("#game", game.Misere)
	Equal(t, b.count(".strip [data-lane='0']"), b.eval(`document.querySelectorAll(".history li").length + 1`))
}
