package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	. "github.com/tactix-game/tactix/web/webtest"
)

// chosenInHeaps is an expression: how many pieces are chosen in each heap.
const chosenInHeaps = `[...document.querySelectorAll(".heap :checked")].map(e => e.value).join()`

// tapHeap taps a piece, and checks what is then chosen and that the last change event saw as much.
func (b browser) tapHeap(heap, take int, want string) {
	b.Helper()
	b.eval(`(window.heard = "nothing", document.onchange = () => { heard = %s })`, chosenInHeaps)
	b.tap(fmt.Sprintf(`[name=take%d][value="%d"]`, heap, take))
	if got, heard := b.eval(chosenInHeaps), b.eval("heard"); got != want || heard != want {
		b.Errorf("after a tap on piece %d of heap %d, %s is chosen and the change event saw %s; want %s",
			take, heap, got, heard, want)
	}
}

func TestBrowserLetsGoOfAHeap(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?game=nim&pos=3,4,5")
	b.tapHeap(1, 2, "2,0,0")
	b.tapHeap(2, 3, "0,3,0")
	b.tapHeap(1, 2, "2,0,0")
	b.tapHeap(1, 2, "0,0,0")
	b.tapHeap(3, 2, "0,0,2")
	b.tapHeap(3, 4, "0,0,4")
	b.tapHeap(3, 1, "0,0,1") // it was chosen with the one below it, and now is alone
	b.tapHeap(3, 1, "0,0,0")

	b.open("/en/play?game=nim&pos=3,4,5&hint=1")
	Equal(t, b.eval(chosenInHeaps), "2,0,0")
	b.tapHeap(1, 2, "0,0,0")

	b.open("/en/play?game=queen&pos=3,6")
	b.tapHeap(1, 2, "2,0")
	b.tapHeap(2, 2, "2,2")
}

func TestBrowserSaysHowToLetGoWithoutScripts(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		b.open("/en/play?game=nim&pos=3,4,5&hint=1")
		Equal(b, strings.Contains(b.eval("document.body.innerText"), "To let go of a heap"), !scripts)
		b.tap(".count")
		Equal(b, b.eval(chosenInHeaps), "0,0,0")
	})
}

func TestBrowserAnnouncesADrag(t *testing.T) {
	b := newWindow(t)
	b.open("/en/play")
	b.eval(`document.onchange = () => { window.heard = document.querySelectorAll(".board :checked").length }`)
	b.drag("[value=a2]", "[value=c2]")
	Equal(t, b.eval("window.heard"), "3")
}

func TestBrowserMovesAmongSquaresByArrowKeys(t *testing.T) {
	b := newBrowser(t)
	for _, c := range []struct{ path, from, keys, to string }{
		{"/en/play?game=queen&pos=3,5", "2 across, 5 up", kb.ArrowDown + kb.ArrowRight + kb.ArrowDown, "3 across, 3 up"},
		{"/fa/lookup?pos=10/00", "a1", kb.ArrowRight + kb.ArrowDown, "b2"},
	} {
		b.open(c.path)
		b.eval(`document.querySelector('[aria-label=%q]').focus()`, c.from)
		b.keys(c.keys)
		Equal(t, b.eval("document.activeElement.ariaLabel"), c.to)
	}
}

func TestBrowserGivesTheQueenSquaresToTap(t *testing.T) {
	b := newBrowser(t)
	for _, screen := range [][2]int64{{360, 640}, {640, 360}} {
		b.resize(screen[0], screen[1])
		b.open("/fa/play?game=queen&pos=3,5&hint=1")
		Equal(t, b.count(".board > a"), "11")
		Equal(t, b.count(".board > a.aim"), "1")
		b.wantNone(fmt.Sprint("under 44 px on a screen of ", screen), ".board > a", "Math.min(box.width, box.height) < 44")
	}
}

func TestBrowserKeepsABoardsSize(t *testing.T) {
	b := newBrowser(t)
	sizes := func(path string) string {
		b.open(path)
		return b.eval(`[...document.querySelectorAll(".table :is(.board, .heaps)")]
			.map(e => e.offsetWidth + "×" + e.offsetHeight)`)
	}
	for _, screen := range [][2]int64{{360, 640}, {640, 360}, {1920, 1080}} {
		b.resize(screen[0], screen[1])
		for start, moves := range map[string]string{
			"/en/play?opponent=human&game=queen&pos=3,3": "&move=3,3",
			"/en/play?opponent=human&game=nim&pos=9,2":   "&move=9,0",
		} {
			before, after := sizes(start), sizes(start+moves)
			if before == "" || before != after || b.count(".history a") != "1" {
				t.Errorf("%s on %v: the board was %s, and is %s after %s", start, screen, before, after, moves)
			}
		}
	}
}
