package web_test

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func (p page) puzzle() game.Position { return Board(p.Request.URL.Query().Get("pos")) }

func TestPuzzlesByIdeaDoNotRepeatWithoutTheScript(t *testing.T) {
	s := newSite(t)
	s.get("/en/puzzles").click(link("By idea")).click(link("Traps")).want(200, ".switch [aria-current]", "Traps")
	s.get("/en/puzzles?idea=luck").want(400)
	for _, idea := range study.Ideas {
		p := s.get("/fa/puzzles?idea=" + string(idea))
		seen := map[reason.Likeness]int{}
		for i := 1; i <= 30; i++ {
			likeness := reason.LikenessOf(p.want(200).puzzle())
			if seen[likeness] > 0 && i-seen[likeness] <= 4 {
				t.Fatalf("%s: puzzle %d, %v, is like puzzle %d", idea, i, p.puzzle(), seen[likeness])
			}
			seen[likeness] = i
			p = p.click("[data-deals]")
		}
		equal(t, p.attrs(".exercise", "data-deck"), "puzzles-"+string(idea))
		if share := p.attrs(".share input", "value"); strings.Contains(share, "not=") {
			t.Errorf("the link to share has the pupil's history: %s", share)
		}
	}
}

func TestAMissedPuzzleIsDealtAgain(t *testing.T) {
	s := newSite(t)
	key := s.get("/en/puzzles?ask=find&pos=1110/1000/0000/0000").attrs(".exercise", "data-key")
	placements := map[game.Position]bool{}
	for range 20 {
		p := s.get("/en/puzzles?again=" + key).want(200)
		equal(t, p.attrs(".exercise", "data-key"), key)
		placements[p.puzzle()] = true
	}
	if len(placements) < 2 {
		t.Errorf("it is never turned: %v", placements)
	}
	for bad := range strings.FieldsSeq("x side- side-0 find-1 side-ff what-3") {
		s.get("/en/puzzles?again=" + bad + "&not=" + bad).want(200)
	}
}

func TestBrowserKeepsADeck(t *testing.T) {
	b := newBrowser(newSite(t), true)
	tallies := func(when, want string) {
		t.Helper()
		if got := b.eval("[...document.querySelectorAll('[data-tally]')].map(e => e.textContent).join(' ')"); got != want {
			t.Fatalf("%s: streak, best and misses are %s, want %s", when, got, want)
		}
	}
	key := func() string { return b.eval("document.querySelector('.exercise').dataset.key") }
	solve := func() { b.play("#puzzles", Must(b.db.Rank(b.position("#puzzles"), game.Misere)).Moves[0].Move) }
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
	equal(t, b.count(".hint[open]"), "0")
	solve()
	tallies("solved when it came back", "۱ ۱ ۰")

	b.open("/fa/puzzles?level=1&ask=find&pos=0000/1111/0000/0000")
	b.take("#puzzles", "a2")
	tallies("a wrong move", "۰ ۱ ۱")
}

func TestBrowserFitsAPuzzleOnAPhone(t *testing.T) {
	b := newBrowser(newSite(t), true)
	for path := range strings.FieldsSeq("/en/puzzles?idea=lone&ask=side /fa/puzzles?idea=lone&ask=side /en/puzzles?ask=side /fa/puzzles?ask=find") {
		b.open(path)
		if over := b.eval("Math.max(0, document.querySelector('[value=move]').getBoundingClientRect().bottom - innerHeight)"); over != "0" {
			t.Errorf("%s: Move ends %s px below the screen", path, over)
		}
	}
}
