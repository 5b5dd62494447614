package browsertest

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserSaysThatAWinHadNoHelp(t *testing.T) {
	onSiteAndInFile(t, func(b browser) {
		move := func() {
			b.pick("#game", Must(b.DB.Rank(b.exactPosition("#game", game.TacTix), game.Misere)).Moves[0].Move)
			b.click("[value=move]")
		}
		b.click(`[data-act="opponent:expert"]`)
		b.click(".go-second")
		for _, c := range []struct {
			help string
			ask  func()
		}{
			{"Hint", func() { b.click(`[data-act="hint"]`) }},
			{"the coach", func() { move(); b.click(".coach-switch"); b.click(".coach-switch") }},
			{"Undo", func() { move(); b.click(`[data-act="undo"]`) }},
			{"Hint, and a change of opponent", func() {
				b.click(`[data-act="hint"]`, `[data-act="opponent:learner"]`, `[data-act="opponent:expert"]`)
			}},
			{"none", move},
		} {
			c.ask()
			b.reload()
			for b.count(".ending > *") == "0" {
				move()
			}
			for range 2 {
				if said := b.text(".coach p"); strings.Contains(said, English.S("ending.unaided")) != (c.help == "none") {
					b.Errorf("with %s for help, the win says %q", c.help, said)
				}
				b.reload()
			}
			Equal(b, strings.Contains(b.text("#game"), "settled"), false)
			b.click(`.ending [data-act="again"]`)
		}
	})
}

func TestBrowserDoesNotVouchForAWinInALink(t *testing.T) {
	b := newBrowser(t)
	const start = "/en/play?pos=2x2&opponent=expert&first=computer"
	b.open(start + "&at=0")
	b.open(start + "&move=a1-b1&move=a2&move=b2")
	Equal(t, b.text(".coach p"), "You beat Expert!")
}
