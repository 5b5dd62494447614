package browsertest

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserPlaysTheDownloadFromDisk(t *testing.T) {
	b := newBrowser(t)
	b.openFile("fa", "")
	b.taps(1, "[value=move]")
	Equal(t, b.position("#game").Pieces() < 16, true) // the computer began
	b.tap(".options summary")
	b.taps(1, `[data-act="begin:me"]`)
	b.taps(1, `[data-act="opponent:human"]`)
	b.spot(".status")
	b.squares("#game", "a1 c1 b1")
	b.tap("[value=move]")
	b.sees(".problem", Persian.S("illegal.gap"))
	b.squares("#game", "b1")
	b.hidden(".problem")
	b.taps(2, "[value=move]")
	b.sees(".turn", Persian.S("turn.second"))
	b.hidden(".problem")

	// The second player has the win, and hints lead to it against Expert.
	b.taps(1, `[data-act="opponent:expert"]`)
	b.taps(1, "[data-act=hint]")
	Equal(t, b.count(".board :checked"), "0")
	for !b.position("#game").Empty() {
		b.eval(`["[data-act=hint]", "[data-act=hint]", "[value=move]"].map(s => document.querySelector(s).click())`)
		b.settle()
	}
	b.spot(".status")
	b.sees(".turn", Persian.S("won.you"))

	// New game can be undone, and a reload keeps the game.
	b.taps(2, "[data-act=again]")
	b.back()
	b.sees(".turn", Persian.S("won.you"))
	b.taps(1, "[data-act=undo]")
	left := b.position("#game")
	b.reload()
	Equal(t, b.position("#game"), left)
}

func TestBrowserDealsPuzzlesInTheDownload(t *testing.T) {
	b := newBrowser(t)
	b.openFile("en", "#/puzzles")
	b.tap(".switch a = Level 3")
	seen := map[string]bool{}
	for range 5 {
		seen[b.eval(`document.getElementById("puzzle").dataset.key`)] = true
		b.finishGame("#puzzle", game.TacTix, game.Misere)
		b.click("[data-deals]")
	}
	Equal(t, len(seen), 5)
	Equal(t, b.text(`[data-tally="streak"]`), "5")
}
