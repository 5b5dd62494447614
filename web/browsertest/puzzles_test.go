package browsertest

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserKeepsADeck(t *testing.T) {
	b := newBrowser(t)
	tallies := func(when, want string) {
		t.Helper()
		if got := b.eval("[...document.querySelectorAll('[data-tally]')].map(e => e.textContent).join(' ')"); got != want {
			t.Fatalf("%s: streak, best and misses are %s, want %s", when, got, want)
		}
	}
	key := func() string { return b.eval("document.querySelector('.exercise').dataset.key") }
	solve := func() { b.play("#puzzles", Must(b.DB.Rank(b.position("#puzzles"), game.Misere)).Moves[0].Move) }
	next := func() { b.press("#puzzles", "[data-deals]") }

	b.open("/fa/puzzles?level=1&ask=find&pos=1110/0000/0000/0000")
	solve()
	tallies("solved", "۱ ۱ ۰")
	b.reload()
	b.press("#puzzles", ".row:not(.more) [data-push]")
	solve()
	b.back()
	tallies("solved twice", "۱ ۱ ۰")

	b.open("/fa/puzzles?level=1&ask=find&pos=1111/0000/0000/0000")
	missed := key()
	for range b.eval("'x'.repeat(document.querySelectorAll('.hint').length)") {
		b.tap(".hint:not([open]) > summary")
	}
	solve()
	tallies("solved after seeing the answer", "۰ ۱ ۱")
	for i := range 3 {
		next()
		if (key() == missed) != (i == 2) {
			t.Fatalf("card %d after the miss %s is %s", i+1, missed, key())
		}
	}
	Equal(t, b.count(".hint[open]"), "0")
	solve()
	tallies("solved when it came back, after two were skipped", "۱ ۱ ۲")

	b.open("/fa/puzzles?level=1&ask=find&pos=0000/1111/0000/0000")
	b.take("#puzzles", "a2")
	tallies("a wrong move", "۰ ۱ ۳")

	b.open("/fa/puzzles?level=2&ask=side&pos=1100/1100/0000/0000")
	b.press("#puzzles", `[data-act="side:me"]`)
	tallies("on the wrong side, which is still to be found out", "۰ ۰ ۰")
	b.press("#puzzles", `[data-act="side:computer"]`)
	b.playOut("#puzzles", game.Misere)
	tallies("won from the second side that was chosen", "۰ ۰ ۱")
	b.showing(".miss", true, "after a miss")
	b.showing(".exercise > .why .reason", true, "after a miss")
}
