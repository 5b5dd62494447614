package web_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
)

// wantKey checks a sheet's numbers, pieces and key against the tablebase.
func (p page) wantKey(answers ...tablebase.Ranking) {
	p.site.Helper()
	equal(p.site, p.Find(".items > li").Length(), len(answers))
	equal(p.site, p.text(".items > li > p > b"), p.text(".key li > b"))
	for i, r := range answers {
		if r.Position == game.Queen.Start() || r.Position.Empty() {
			continue // the queen's map, or a shape to weigh, which have no one verdict
		}
		item, key := p.Find(".items > li").Eq(i), p.Find(".key .answer").Eq(i)
		equal(p.site, item.Find(".p").Not("[data-queens] *").Length(), r.Position.Pieces())
		equal(p.site, strings.Contains(key.Text(), "The first player wins"), r.Win)
		want := ""
		for _, m := range r.Winning() {
			if r.Position.Kind() == game.TacTix {
				want += m.String()
			} else {
				want += "(" + m.After.String() + ")"
			}
		}
		equal(p.site, key.Find("code").Text(), want)
	}
}

func TestWorksheets(t *testing.T) {
	s := newSite(t)
	for level := range 4 {
		sheet := s.get(fmt.Sprintf("/en/worksheet?level=%d&count=48", level+1)).want(200)
		var answers []tablebase.Ranking
		for _, q := range sheet.Request.URL.Query()["q"] {
			answers = append(answers, Must(s.db.Rank(Board(q[len("side:"):]), game.Misere)))
		}
		sheet.wantKey(answers...)
		equal(t, len(answers), 48)
		equal(t, s.hop(strings.TrimPrefix(sheet.Find(".share input").Last().AttrOr("value", ""), s.URL)).body, sheet.body)
	}
	for _, lesson := range english.Lessons {
		var answers []tablebase.Ranking
		for _, b := range exercises(lesson) {
			switch b.kind {
			case "weigh":
				answers = append(answers, make([]tablebase.Ranking, len(reason.Smalls))...)
			case "tree", "bundles", "table":
				answers = append(answers, tablebase.Ranking{})
			case "drill":
				for i := range reason.HardPositions() {
					e, _ := study.Drill(i, game.Symmetry(i%8))
					answers = append(answers, Must(s.db.Rank(e.Position, e.Rule)))
				}
			case "side", "find", "squares":
				answers = append(answers, Must(s.db.Rank(b.start, b.rule)))
			}
		}
		s.get("/en/worksheet?lesson=" + lesson.Name).want(200).wantKey(answers...)
	}
	s.get("/en/worksheet?lesson=queens-home").want(200, ".key", "(0,0) (2,1) (1,2) (5,3) (7,4) (3,5) (4,7)")
	s.get("/en/worksheet?count=49").want(400, ".problem", "count")
}

func TestWorksheetOfOnesOwn(t *testing.T) {
	s := newSite(t)
	form := s.get("/en/worksheet")
	rank := func(board string) tablebase.Ranking { return Must(s.db.Rank(Board(board), game.Normal)) }
	form.submit("textarea", url.Values{"text": {"11/11\r\n2x3\r\nxx.\r\n.xx\r\n\r\n101\r\n"}, "rule": {"normal"}}).
		want(200).wantKey(rank("11/11"), rank("2x3"), rank("110/011"), rank("101"))
	for text, want := range map[string]struct {
		status  int
		problem string
	}{
		"1/1\n\n11/1": {400, "line 3: Row 2"}, "": {400, "No position"},
		"6x6": {404, "generate --size 6x6"}, strings.Repeat("1/1\n", 49): {400, "at most 48"},
	} {
		p := form.submit("textarea", url.Values{"text": {text}})
		p.want(want.status, "[open] .problem", want.problem).wantKey()
		equal(t, p.Find("textarea").Text(), text)
	}
}

func TestBrowserPrintsTheKeyOnItsOwnPage(t *testing.T) {
	b := newBrowser(newSite(t), true)
	for _, lang := range []string{"en", "fa"} {
		b.open("/" + lang + "/worksheet")
		pdf := Must(chromedp.Run(b.ctx, chromedp.PrintToPDF(chromedp.PDFPreferCSSPageSize())))
		equal(t, len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)), 3) // both sides of the pupil's sheet, and the key
	}
}

func TestClassroom(t *testing.T) {
	const address = "http://192.0.2.7:8080" // only ever printed
	s := newSiteWith(t, File(t, 4), web.Options{Classroom: address})
	s.get("/fa/classroom").want(200, "h1", address+"/fa/", "section[lang=en]", "--classroom", "section[lang=fa]", "--classroom", ".projector path", "")
	equal(t, newSite(t).get("/en/teachers").click(link("projector")).want(200).Find(".projector").Length(), 0)

	b := newBrowser(s, true)
	b.open("/en/lookup?pos=11")
	b.eval(`(Object.defineProperty(navigator, "clipboard", {}), addEventListener("copy", () => window.copied = document.activeElement.value))`)
	b.tap("[data-copy]")
	b.waitFor(`document.querySelector("[data-copy]").textContent === "Copied"`)
	equal(t, b.eval("window.copied"), address+"/en/lookup?pos=11")
}
