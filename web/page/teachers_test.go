package page_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestEachPeriodHasItsScreensAndItsPack(t *testing.T) {
	s := NewSite(t)
	for _, l := range []*data.Language{English, Persian} {
		teachers := s.Get("/" + l.Code + "/teachers").Want(200)
		screens := strings.Fields(teachers.Attrs(".plans .primary", "href"))
		packs := strings.Fields(teachers.Attrs(".plans .button:not(.primary)", "href"))
		Equal(t, len(screens), len(data.PlanNames))
		for i, next := range screens {
			pack := s.Get(packs[i]).Want(200)
			asked := 3
			if data.PlanNames[i] == "proof" {
				asked = 0
			}
			pack.Has(2*asked, ".twice .items > li").Has(asked, ".key > ol > li .answer").Has(0, ".twice .key, .room")
			for _, asked := range pack.Find(".notes .ask").EachIter() {
				screen := s.Get(next).Want(200).Has(1, "#reveal:not([open])").Has(0, ".table .m, [data-lesson]")
				Equal(t, strings.TrimSpace(screen.Find("h1").Text()), strings.TrimSpace(asked.Text()))
				next = screen.Attrs("[rel=next]", "href")
			}
			Equal(t, next, "")
			s.Get(packs[i]+"&for=pupils").Want(200).Has(0, ".notes, .key, .sheet .items .m").Has(2*asked, ".twice .items > li")
			pack.Has(0, `.to-answer [data-use="thumbnail"], .key .reason [data-use="thumbnail"].board`)
		}
	}
	s.Get("/en/present?plan=5").Want(400, ".problem", "plan")
	s.Get("/en/present?plan=1&screen=0").Want(400, ".problem", "screen")
	s.Get("/en/pack?plan=proof&pupils=30").Has(30, ".dealt")
}

func TestAScreenIsPlayedWithNoScript(t *testing.T) {
	p := NewSite(t).Get("/en/present?plan=single&screen=1").Move("a1", "b1").Want(200, ".turn", "Second player")
	Equal(t, p.Address(), "/en/present?plan=single&screen=1&move=a1-b1")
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
	s.Get("/fa/classroom").Want(200, "h1", address+"/fa/", ".projector path", "",
		"section[lang=en]", "--classroom", "section[lang=fa]", "--classroom")
	Equal(t, NewSite(t).Get("/en/teachers").Click(Link("projector")).Want(200).Find(".projector").Length(), 0)
}
