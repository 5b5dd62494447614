package page_test

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func puzzleOf(p Page) game.Position { return Board(p.Request.URL.Query().Get("pos")) }

func TestPuzzlesByIdeaDoNotRepeatWithoutTheScript(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/puzzles").Click(Link("By idea")).Click(Link("Traps")).Want(200, ".switch [aria-current]", "Traps")
	s.Get("/en/puzzles?idea=luck").Want(400)
	for _, idea := range study.Ideas {
		p := s.Get("/fa/puzzles?idea=" + string(idea))
		seen := map[reason.Likeness]int{}
		for i := 1; i <= 30; i++ {
			likeness := reason.LikenessOf(puzzleOf(p.Want(200)))
			if seen[likeness] > 0 && i-seen[likeness] <= 4 {
				t.Fatalf("%s: puzzle %d, %v, is like puzzle %d", idea, i, puzzleOf(p), seen[likeness])
			}
			seen[likeness] = i
			p = p.Click("[data-deals]")
		}
		Equal(t, p.Attrs(".exercise", "data-deck"), "puzzles-"+string(idea))
		if share := p.Attrs(".share input", "value"); strings.Contains(share, "not=") {
			t.Errorf("the link to share has the pupil's history: %s", share)
		}
	}
}

func TestAMissedPuzzleIsDealtAgain(t *testing.T) {
	s := NewSite(t)
	key := s.Get("/en/puzzles?ask=find&pos=1110/1000/0000/0000").Attrs(".exercise", "data-key")
	placements := map[game.Position]bool{}
	for range 20 {
		p := s.Get("/en/puzzles?again=" + key).Want(200)
		Equal(t, p.Attrs(".exercise", "data-key"), key)
		placements[puzzleOf(p)] = true
	}
	if len(placements) < 2 {
		t.Errorf("it is never turned: %v", placements)
	}
	for bad := range strings.FieldsSeq("x side- side-0 find-1 side-ff what-3") {
		s.Get("/en/puzzles?again=" + bad + "&not=" + bad).Want(200)
	}
}

func TestPuzzles(t *testing.T) {
	s := NewSite(t)
	for _, level := range []string{"1", "2", "3", "4"} {
		p := s.Get("/en/puzzles?ask=find&level="+level).Want(200, ".switch [aria-current]", level)
		Equal(t, s.Hop(strings.TrimPrefix(p.Attrs(".share input", "value"), s.URL)).Body, p.Body)
		best := Must(s.DB.Rank(Board(s.URL+p.Address()), game.Misere)).Moves[0]
		solved := s.Get(p.Address()+"&move="+best.String()).Want(200, "[data-solved] > .why", best.String())
		Equal(t, solved.Click(Link("Next")).Want(200).Request.URL.Query().Get("level"), level)
	}
	s.Get("/en/puzzles?level=5").Want(400)
	s.Get("/en/puzzles?ask=find&pos=1").Want(400)
	s.Get("/en/puzzles?pos=0").Want(400, ".problem", "at least one piece")
}
