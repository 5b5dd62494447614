package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tactix-game/tactix/tablebase/game"
)

func TestBrowserPlaysAWholeGame(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		b.open("/en/play")
		entries := b.eval("(window.same = true, history.length)")
		b.press("#game", `.switch a[href*=expert]`)
		b.press("#game", "[value=move]") // with nothing selected: the computer begins, and so must lose
		b.playOut("#game", game.Misere)
		equal(b, b.text(".turn strong"), "You win!")
		equal(b, b.eval("window.same === true && history.length === %s", entries), fmt.Sprint(scripts))
		b.changing("#game", func() { b.do(chromedp.Reload()) })
		equal(b, b.text(".turn strong"), "You win!")

		b.open("/fa/play?game=nim&opponent=expert")
		b.playOut("#game", game.Normal)
		equal(b, b.text(".turn strong"), "تو بردی!")
	})
}

func TestBrowserFitsBoardAndMoveOnAPhone(t *testing.T) {
	b := newBrowser(newSite(t), true)
	for _, path := range []string{
		"/en/", "/fa/", "/fa/play?square=a1&square=c1", "/en/play?game=nim&pos=15,9,7", "/en/play?game=queen",
		"/fa/play?pos=000000/011110/011110/011110/011110/000000",
	} {
		b.open(path)
		equal(t, path+b.eval(`document.querySelector("[value=move]").getBoundingClientRect().bottom <= 640 &&
			document.documentElement.scrollWidth <= 360 &&
			[...document.querySelectorAll("input.p")].every(e => Math.min(e.offsetWidth, e.offsetHeight) >= 44)`), path+"true")
	}
}

func TestBrowserPlaysByKeyboardAndSpeaks(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.open("/fa/play?pos=1011/1111/1111")
	b.eval(`document.querySelector("[value=a1]").focus()`)
	b.changing("#game", func() { b.do(chromedp.KeyEvent(kb.ArrowRight + " " + kb.ArrowDown + " " + kb.Enter)) })
	equal(t, b.text(".history code"), "c1-c2")
	holds(t, b.text("#live"), b.text(".history li:last-child code"))
	equal(t, b.eval(`document.getElementById("game").contains(document.activeElement)`), "true")
	equal(t, b.eval(`document.querySelector("#languages a").search === location.search`), "true")
}

func TestBrowserDragsTapsTwiceAndGoesBack(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.open("/en/play?opponent=human")
	b.do(chromedp.DragAndDrop(chromedp.CSS("[value=a2]"), chromedp.CSS("[value=c2]")))
	b.eval("scrollTo(0, 40)")
	b.changing("#game", func() { b.eval(`[1, 2].map(() => document.querySelector("[value=move]").click())`) })
	equal(t, b.eval("location.search + ' ' + scrollY"), "?opponent=human&move=a2-c2 40")

	b.press("#game", "a = New game")
	equal(t, b.count(".table .p"), "16")
	b.back()
	equal(t, b.count(".table .p"), "13")
}

func TestBrowserLooksUp(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, _ bool) {
		b.open("/en/lookup?pos=11/11")
		b.press("#lookup", "[value=b2]")
		equal(b, b.eval("location.search")+" "+b.text(".turn strong"), "?pos=11/10 The player to move wins")
		b.tap("#reader summary")
		b.eval(`document.querySelector("textarea").value = "x.x\n.x."`)
		b.press("#lookup", "#reader button")
		equal(b, b.eval("location.search"), "?pos=101/010")
	})
}
