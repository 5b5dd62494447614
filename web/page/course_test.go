package page_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

// released has, for each lesson of commit 3b26fb7, the ids of its blocks, its other places, and its ticks.
var released = map[string][2]string{
	"rules": {
		"try row hole hook first-game", "rules/row rules/hole rules/hook",
	},
	"who-wins": {
		"square tree tee dominoes zigzag five six question",
		"who-wins/tree who-wins/tee who-wins/dominoes who-wins/zigzag who-wins/five who-wins/six",
	},
	"lone-pieces": {
		"three six domino-and-two domino-and-three elbow crowd two-runs",
		"lone-pieces/three lone-pieces/six lone-pieces/domino-and-two lone-pieces/domino-and-three lone-pieces/elbow lone-pieces/two-runs",
	},
	"copycat": {
		"two-rows copy centre swerve elbows zigzags top-row full-board",
		"copycat/two-rows copycat/copy copycat/centre copycat/swerve rows-as-heaps/elbows copycat/zigzags copycat/top-row",
	},
	"nim": {
		"try equal unequal one-two-three bundles three-four-five large twist four-heaps",
		"nim/equal nim/unequal nim/one-two-three nim/bundles nim/three-four-five nim/large nim/twist nim/four-heaps",
	},
	"shapes-are-heaps": {
		"one-two-three weigh three-twos ell-and-four zigzag-and-three square-two-three five-and-dominoes five-and-five",
		"rows-as-heaps/one-two-three shapes-are-heaps/weigh shapes-are-heaps/three-twos shapes-are-heaps/ell-and-four shapes-are-heaps/zigzag-and-three shapes-are-heaps/square-two-three shapes-are-heaps/five-and-dominoes shapes-are-heaps/five-and-five",
	},
	"beat-expert": {
		"ambush safe-copy nim-answers revenge drill full-board champion cards",
		"beat-expert/safe-copy beat-expert/nim-answers beat-expert/revenge beat-expert/drill copycat/full-board beat-expert/champion",
	},
	"queens-home": {
		"try near map use-the-map far three-ones four-heaps",
		"queens-home/near queens-home/map queens-home/use-the-map queens-home/far queens-home/three-ones queens-home/four-heaps",
	},
	"rows-as-heaps": {
		"square-and-one plus crowd corner one-two-three elbows almost-elbows squares",
		"rows-as-heaps/square-and-one rows-as-heaps/plus lone-pieces/crowd rows-as-heaps/corner rows-as-heaps/almost-elbows rows-as-heaps/squares",
	},
	"computer": {
		"table look-it-up three-by-four", "computer/table computer/look-it-up computer/three-by-four",
	},
}

func TestEveryReleasedLinkAndTickLivesOn(t *testing.T) {
	s := NewSite(t)
	for _, lang := range []string{"/en/lessons", "/fa/lessons"} {
		ticks := strings.Fields(s.Get(lang).Attrs("[data-tick]", "data-tick"))
		for name, had := range released {
			for id := range strings.FieldsSeq(had[0]) {
				s.Get(lang + "/" + name + "?ex=" + id).Want(200)
			}
			for tick := range strings.FieldsSeq(had[1]) {
				if !slices.Contains(ticks, tick) {
					t.Errorf("no exercise has the tick %s", tick)
				}
			}
		}
	}
}

func TestALessonOfTheMainPathIsShort(t *testing.T) {
	s := NewSite(t)
	for _, l := range Languages {
		for _, lesson := range l.Path(false) {
			page := s.Get("/" + l.Code + "/lessons/" + lesson.Name)
			prose := page.Text(
				"article > p, article > h2, article > blockquote, article > table, .lead, .exercise > p, .exercise > header, .guess > p, .guess summary, .diagram",
			)
			if words := len(strings.Fields(prose)); words > 600 || words < 100 {
				t.Errorf("data/%s has %d words", lesson.File, words)
			}
		}
	}
}

func TestAGuessSaysWhetherItWasRight(t *testing.T) {
	NewSite(t).Get("/en/lessons/rules").Want(200, "[data-choice=wrong]", "Not quite", "[data-choice=right]", "Right")
}

func TestFiveByFiveIsPlayedWhereItCanBe(t *testing.T) {
	NewSite(t).Get("/en/lessons/five-by-five").Want(200, "#cut", "has not solved this board")
	s := NewSiteWith(t, File(t, 5), web.Options{})
	s.Get("/en/lessons/five-by-five").Has(25, "#cut input.p")
	s.Get(
		"/en/lookup?pos=5x5",
	).Want(
		200,
		".reason",
		"Take the whole middle line",
	).Click(
		".reason > p a",
	).Want(
		200,
		"h1",
		"Five by five",
	)
	s.Get("/en/play?pos=5x5&hint=idea").Want(200, ".news", "two equal blocks")
	s.Get("/en/lookup?pos=11100/11000/00000/10000").Want(200, ".reason", "Single Mitten")
	s.Get("/en/lookup?pos=111/110&rule=normal").Want(200, ".status", "a heap of 5")
}
