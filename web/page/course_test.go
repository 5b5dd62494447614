package page_test

import (
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestEveryReleasedLessonKeepsItsAddress(t *testing.T) {
	s := NewSite(t)
	for _, name := range []string{
		"rules", "who-wins", "lone-pieces", "copycat", "nim", "shapes-are-heaps", "beat-expert", "queens-home",
		"rows-as-heaps", "computer",
	} {
		s.Get("/en/lessons/" + name).Want(200)
		s.Get("/fa/lessons/" + name).Want(200)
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
	s.Get("/en/lookup?pos=5x5").Want(200, ".reason", "A half turn about the centre changes nothing").
		Click(".reason > p a").Want(200, "h1", "Five by five")
	s.Get("/en/play?pos=5x5&hint=idea").Want(200, ".news", "the same upside down")
	s.Get("/en/lookup?pos=11100/11000/00000/10000").Want(200, ".reason", "Single Mitten")
	s.Get("/en/lookup?pos=111/110&rule=normal").Want(200, ".status", "a heap of 5")
}
