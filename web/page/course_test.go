package page_test

import (
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

// released has the ids of the blocks of each lesson of commit 3b26fb7. The script's tests have their ticks.
var released = map[string]string{
	"rules":       "try row hole hook first-game",
	"who-wins":    "square tree tee dominoes zigzag five six question",
	"lone-pieces": "three six domino-and-two domino-and-three elbow crowd two-runs",
	"copycat":     "two-rows copy centre swerve elbows zigzags top-row full-board",
	"nim":         "try equal unequal one-two-three bundles three-four-five large twist four-heaps",
	"shapes-are-heaps": "one-two-three weigh three-twos ell-and-four zigzag-and-three square-two-three " +
		"five-and-dominoes five-and-five",
	"beat-expert":   "ambush safe-copy nim-answers revenge drill full-board champion cards",
	"queens-home":   "try near map use-the-map far three-ones four-heaps",
	"rows-as-heaps": "square-and-one plus crowd corner one-two-three elbows almost-elbows squares",
	"computer":      "table look-it-up three-by-four",
}

func TestEveryReleasedLinkLivesOn(t *testing.T) {
	s := NewSite(t)
	for _, lang := range []string{"/en/lessons/", "/fa/lessons/"} {
		for name, ids := range released {
			for id := range strings.FieldsSeq(ids) {
				s.Get(lang + name + "?ex=" + id).Want(200)
			}
		}
	}
}

func TestALessonOfTheMainPathIsShort(t *testing.T) {
	s := NewSite(t)
	for _, l := range Languages {
		for _, lesson := range l.Path(false) {
			page := s.Get("/" + l.Code + "/lessons/" + lesson.Name)
			prose := page.Text("article > p, article > h2, article > blockquote, article > table, .lead, " +
				".exercise > p, .exercise > header, .guess > p, .guess summary, .diagram")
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
	s.Get("/en/lookup?pos=5x5").Want(200, ".reason", "Take the whole middle line").
		Click(".reason > p a").Want(200, "h1", "Five by five")
	s.Get("/en/play?pos=5x5&hint=idea").Want(200, ".news", "two equal blocks")
	s.Get("/en/lookup?pos=11100/11000/00000/10000").Want(200, ".reason", "Single Mitten")
	s.Get("/en/lookup?pos=111/110&rule=normal").Want(200, ".status", "a heap of 5")
}
