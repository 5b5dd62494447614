package page_test

import (
	"net/url"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestEveryStepOfAPlanHasAVersionForPaper(t *testing.T) {
	s := NewSite(t)
	for _, lang := range []string{"/en/", "/fa/"} {
		plans := s.Get(lang + "teachers").Want(200)
		plans.Has(6, "main table")
		for _, step := range plans.Find("main tbody tr").EachIter() {
			if step.Find(`em, a[href*="quiz="]`).Length() != 1 {
				t.Errorf("this step has no version for paper: %s", step.Text())
			}
		}
		for to := range strings.FieldsSeq(plans.Attrs(`main a[href*="quiz="]`, "href")) {
			s.Get(lang+to).Want(200).Has(3, ".items > li").Has(3, ".key > ol > li").Has(0, ".room")
		}
		for to := range strings.FieldsSeq(plans.Attrs(`main a[href^="lessons/"][href*="#"]`, "href")) {
			path, id, _ := strings.Cut(to, "#")
			s.Get(lang+path).Want(200).Has(1, "#"+id)
		}
		s.Get(lang+"lessons/nim").Has(1, `.top a[href="`+lang+`teachers"]`)
	}
}

func TestTheClassProvesIt(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/class-proof").Submit("select", url.Values{"pupils": {"30"}}).Want(200)
	for selector, n := range map[string]int{".dealt": 30, ".dealt .safe figure": 30 * (9 + 4 + 7), ".to-answer": 429, ".wall li": 37, ".answers p": 429} {
		p.Has(n, selector)
	}
	s.Get("/en/class-proof?pupils=0").Want(400, ".problem", "pupils")
}

func TestTheProjectorWarnsOfAnAddressThatNobodyCanReach(t *testing.T) {
	for address, warnings := range map[string]int{"http://127.0.0.1:8080": 1, "http://[::1]:8080": 1, "http://192.0.2.7:8080": 0} { // only ever printed
		NewSiteWith(t, File(t, 4), web.Options{Classroom: address}).Get("/fa/classroom").Has(warnings, ".projector .problem")
	}
}

func TestClassroom(t *testing.T) {
	const address = "http://192.0.2.7:8080" // only ever printed
	s := NewSiteWith(t, File(t, 4), web.Options{Classroom: address})
	s.Get(
		"/fa/classroom",
	).Want(
		200,
		"h1",
		address+"/fa/",
		"section[lang=en]",
		"--classroom",
		"section[lang=fa]",
		"--classroom",
		".projector path",
		"",
	)
	Equal(t, NewSite(t).Get("/en/teachers").Click(Link("projector")).Want(200).Find(".projector").Length(), 0)
}
