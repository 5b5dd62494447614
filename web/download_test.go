package web_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestBrowserPlaysTheDownloadFromDisk(t *testing.T) {
	s := newSite(t)
	file := s.get("/fa/").click("[download]").want(200)
	equal(t, file.Header.Get("Content-Disposition"), `attachment; filename="tactix.html"`)
	equal(t, len(file.body) < 100<<10, true)
	holds(t, file.attrs("[http-equiv]", "content"), "script-src 'sha256-")
	path := filepath.Join(t.TempDir(), "tactix.html")
	Check(t, os.WriteFile(path, []byte(file.body), 0o644))

	b := newBrowser(s, true)
	s.Close()
	b.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")))
	var values []int
	Check(t, json.Unmarshal([]byte("["+b.eval(`[...atob(document.body.dataset.table)].flatMap(c => [c.charCodeAt(0) & 15, c.charCodeAt(0) >> 4])`)+"]"), &values))
	for p := range Board("4x4").All() {
		if want := Must(s.db.Lookup(p, game.Misere)).MovesLeft; values[0] != want {
			t.Fatalf("%v has %d, want %d", p, values[0], want)
		}
		values = values[1:]
	}

	b.tap("#move")
	equal(t, b.position("main").Pieces() < 16, true) // the computer began
	b.tap("#mine")
	b.tap("#expert")
	b.tap("[value=a1]")
	b.tap("[value=c1]")
	b.tap("#move")
	equal(t, b.text(".problem"), persian.S("illegal.gap"))
	b.tap("[value=b1]")
	b.tap("#move")
	b.tap("#undo")
	equal(t, b.position("main").Pieces(), 16)

	rng := rand.New(rand.NewPCG(7, 8))
	for round := range 3 { // against the longest defence, then random ones
		for p := b.position("main"); !p.Empty(); p = b.position("main") {
			r := Must(s.db.Rank(p, game.Misere))
			equal(t, r.Win, false)
			for _, square := range r.Moves[min(round, 1)*rng.IntN(len(r.Moves))].Taken().Squares() {
				b.tap(fmt.Sprintf("[value=%v]", square))
			}
			b.tap("#move")
		}
		equal(t, b.text(".turn strong"), persian.S("won.computer"))
		b.tap("#again")
	}

	// New game can be undone, a reload keeps the game, and a second tap on the last Move does nothing.
	b.back()
	b.waitFor(`document.querySelector("[data-status=bad]")`)
	b.tap("#undo")
	b.reload()
	last := b.position("main")
	equal(t, last.Pieces(), 1)
	b.squares("main", last.Squares()[0].String())
	b.taps(2, "#move")
	equal(t, b.text(".turn strong"), persian.S("won.computer"))
}
