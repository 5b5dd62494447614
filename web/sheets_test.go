package web_test

import (
	"net/url"
	"regexp"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
)

func TestEveryStepOfAPlanHasAVersionForPaper(t *testing.T) {
	s := newSite(t)
	for _, lang := range []string{"/en/", "/fa/"} {
		plans := s.get(lang + "teachers").want(200)
		plans.has(4, "main table")
		for _, step := range plans.Find("main tbody tr").EachIter() {
			if step.Find("em").Length() != 1 {
				t.Errorf("this step has no version for paper: %s", step.Text())
			}
		}
		for to := range strings.FieldsSeq(plans.attrs(`main a[href^="lessons/"][href*="#"]`, "href")) {
			path, id, _ := strings.Cut(to, "#")
			s.get(lang+path).want(200).has(1, "#"+id)
		}
		s.get(lang+"lessons/nim").has(1, `.top a[href="`+lang+`teachers"]`)
	}
}

func TestSheetsStandAlone(t *testing.T) {
	s := newSite(t)
	elsewhere := regexp.MustCompile(`(?i)lesson|table above|computer’s table|Expert|picture \d|\btrap|\bcard\b`)
	for _, lesson := range english.Lessons {
		sheet := s.get("/en/worksheet?lesson=" + lesson.Name)
		if cited := elsewhere.FindString(sheet.text(".items, .key > ol")); cited != "" {
			t.Errorf("the sheet of %s cites %q, which is not on it", lesson.Name, cited)
		}
	}
	s.get("/en/worksheet?lesson=queens-home").want(200,
		".sheet", "left, down, or diagonally", ".sheet", "Home is the bottom left corner",
		".key", "Take 1 from both heaps, which leaves (5,3)").has(0, ".coins")
	s.get("/en/worksheet?q=side:11").want(200, ".because", "Because", ".hypothesis-room", "If", ".tree-room", "tree")
}

func TestAPupilsLinkHasNoKey(t *testing.T) {
	s := newSite(t)
	for _, path := range []string{"worksheet", "worksheet?lesson=nim", "worksheet?text=11%0A10%0A%0A111&rule=normal", "class-proof?pupils=3"} {
		teachers := s.get("/en/"+path).want(200, ".sheet-links", "only on this computer")
		pupils := s.get(strings.TrimPrefix(teachers.Find(".share input").AttrOr("value", ""), s.URL)).want(200)
		pupils.has(0, ".key, .answer, main form, .share")
		equal(t, pupils.text(".items, .shares"), teachers.text(".items, .shares"))
	}
}

func TestUnclearLinesAreAskedAbout(t *testing.T) {
	asked := newSite(t).get("/en/worksheet").submit("textarea", url.Values{"text": {"1111\n1101"}})
	asked.want(400, ".problem", "line 1", ".problem", "A position on each line", "textarea", "1111 1101")
	asked.submit("textarea", url.Values{"lines": {"positions"}}).want(200).has(2, ".items > li")
	asked.submit("textarea", url.Values{"lines": {"grids"}}).want(200, ".read", "one board: 1 to 2").has(1, ".items > li")
}

func TestTheMostGridsFitInAnAddress(t *testing.T) {
	form := newSite(t).get("/fa/worksheet")
	grid := "0,0,0,0,0,0\n0,1,1,0,1,0\n0,1,1,1,0,0\n0,0,1,0,1,0\n0,1,0,1,1,0\n0,0,0,0,0,0\n"
	for _, style := range []*strings.Replacer{
		strings.NewReplacer(",", "\t", "\n", "\r\n", "0", "۰", "1", "۱"),
		strings.NewReplacer(",", "\t", "0", "", "1", "x"),
		strings.NewReplacer(",", "، ", "0", "○", "1", "●"),
	} {
		for _, between := range []string{"\n", ",,,,,\n"} {
			text := style.Replace(strings.Repeat(grid+between, 48))
			form.submit("textarea", url.Values{"text": {text}}).want(200).has(48, ".items > li")
		}
	}
}

func TestTheClassProvesIt(t *testing.T) {
	s := newSite(t)
	p := s.get("/en/class-proof").submit("select", url.Values{"pupils": {"30"}}).want(200)
	for selector, n := range map[string]int{".dealt": 30, ".dealt .safe figure": 30 * (9 + 4 + 7), ".to-answer": 429, ".wall li": 37, ".answers p": 429} {
		p.has(n, selector)
	}
	s.get("/en/class-proof?pupils=0").want(400, ".problem", "pupils")
}

func TestTheProjectorWarnsOfAnAddressThatNobodyCanReach(t *testing.T) {
	for address, warnings := range map[string]int{"http://127.0.0.1:8080": 1, "http://[::1]:8080": 1, "http://192.0.2.7:8080": 0} { // only ever printed
		newSiteWith(t, File(t, 4), web.Options{Classroom: address}).get("/fa/classroom").has(warnings, ".projector .problem")
	}
}

func TestBrowserPrintsWhatTheMenusShow(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		b.open("/en/worksheet?lesson=nim")
		b.choose(`[name="lesson"]`, "copycat")
		if paper := strings.Join(b.printed(), " "); strings.Contains(paper, "Nim") || !strings.Contains(paper, "changed") {
			b.Errorf("with another lesson in the menu, the paper says: %.200s", paper)
		}
		if scripts {
			b.leaving(func() { b.tap("[data-print]") })
			holds(b, b.text(".sheet h2"), "The copycat")
		}
	})
}

func TestBrowserKeepsACommandOnOneLine(t *testing.T) {
	b := newBrowser(newSite(t), true)
	for _, path := range []string{"/en/teachers", "/fa/teachers", "/fa/classroom"} {
		b.open(path)
		b.wantNone("a command is broken", "li code", "e.getClientRects().length > 1 || box.height > 35")
		b.wantNone("the link for teachers takes a line of its own", ".for-teachers", "box.top > 10")
	}
}

func TestAKeyUsesTheHeapsOfLargeGroups(t *testing.T) {
	s := newSiteWith(t, File(t, 5), web.Options{})
	s.get("/en/worksheet?rule=normal&text=1101/1110/0000/1111").want(200, ".key > ol", "Every bundle has a partner")
}
