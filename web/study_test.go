package web_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestHypothesisFromTheMenus(t *testing.T) {
	blank := newSite(t).get("/en/hypothesis").want(200)
	blank.has(0, ".feedback, .problem")
	p := blank.submit("[value=test]", url.Values{"c": {"isolated", "", "pieces"}, "n": {"odd", "odd", "even"}})
	equal(t, p.want(200, ".feedback", "True for all 617", ".feedback", "prove it").address(), "/en/hypothesis?if=isolated&if=pieces:even&then=win")
	equal(t, p.submit("[value=test]", nil).address(), p.address())

	p = p.submit("[value=test]", url.Values{"c": {"not:groups"}, "n": {"2-9"}, "then": {"loss"}, "size": {"2x2"}, "rule": {"normal"}})
	equal(t, p.submit("[value=test]", nil).address(), "/en/hypothesis?if=not:groups:2-9&then=loss&size=2x2&rule=normal")
	p.want(200, ".feedback", "fails in 12 of the 13").click(".cards a").want(200, ".turn", "The computer wins")
}

func TestHypothesisThatFitsNothingOrIsWrong(t *testing.T) {
	s := newSite(t)
	p := s.get("/en/hypothesis?if=pieces:2&if=pieces:3&then=win").want(200, ".feedback", "No position fits")
	p.has(0, "[data-true]")
	s.get("/en/hypothesis?if=isolated&if=%3Ci%3E&then=win").want(400, ".problem", "<i>", "[name=c] [selected]", "no two pieces touch")
	s.get("/fa/hypothesis?then=win"+strings.Repeat("&if=isolated", 9)).want(400, ".problem", "۸")
}

func TestHypothesisAsksForACondition(t *testing.T) {
	s := newSite(t)
	p := s.get("/en/hypothesis").submit("[value=test]", url.Values{"then": {"loss"}, "size": {"3x3"}})
	p.want(400, ".problem", "Choose a condition", "[name=then] [selected]", "second", "[name=size] [selected]", "3×3").has(0, ".feedback")
	s.get("/en/hypothesis?then=win").want(200, ".feedback", "8,568")
}

func TestBrowserOffersTheNextCondition(t *testing.T) {
	b := newBrowser(newSite(t), true)
	const shown = "[...document.querySelectorAll('[name=c]')].filter(menu => menu.offsetHeight).length"
	b.open("/en/hypothesis?if=groups-small&then=loss")
	equal(t, b.eval(shown), "2")
	b.choose("[data-condition]:nth-child(2) [name=c]", "not:isolated")
	equal(t, b.eval(shown), "3")
}

func TestExamplesAreTrueAndFalse(t *testing.T) {
	s := newSite(t)
	want := []string{"True for all", "Not always", "True for all", "Not always", "True for all", "Not always", "Not always", "True for all", "Not always"}
	examples := strings.Fields(s.get("/en/hypothesis").attrs("main ul a", "href"))
	if len(examples) != len(want) {
		t.Fatalf("the page has %d examples, want %d", len(examples), len(want))
	}
	for i, href := range examples {
		s.get(href).want(200, ".feedback", want[i])
	}
}

func TestHypothesisAPI(t *testing.T) {
	s := newSite(t)
	for query, want := range map[string]string{
		"if=isolated&if=pieces:even&then=win": `{"matching":617,"failing":0,"counterexamples":[]}`,
		"then=win&size=2x2":                   `{"matching":15,"failing":5,"counterexamples":["10/00","11/11"]}`,
		"then=win&size=5x5":                   `"code":"bad_parameter"`,
		"then=win&size=11":                    `"code":"bad_parameter"`,
		"if=isolated":                         `"code":"bad_parameter"`,
		"if=pieces&then=win":                  `"code":"bad_condition"`,
	} {
		if body := s.get("/api/v1/hypothesis?" + query).body; !strings.Contains(body, want) {
			t.Errorf("%s: %s", query, body)
		}
	}
}

func TestPuzzles(t *testing.T) {
	s := newSite(t)
	for _, level := range []string{"1", "2", "3", "4"} {
		p := s.get("/en/puzzles?ask=find&level="+level).want(200, ".switch [aria-current]", level)
		equal(t, s.hop(strings.TrimPrefix(p.attrs(".share input", "value"), s.URL)).body, p.body)
		best := Must(s.db.Rank(Board(s.URL+p.address()), game.Misere)).Moves[0]
		solved := s.get(p.address()+"&move="+best.String()).want(200, "[data-solved] > .why", best.String())
		equal(t, solved.click(link("Next")).want(200).Request.URL.Query().Get("level"), level)
	}
	s.get("/en/puzzles?level=5").want(400)
	s.get("/en/puzzles?ask=find&pos=1").want(400)
	s.get("/en/puzzles?pos=0").want(400, ".problem", "at least one piece")
}

func TestReviewOffersARetry(t *testing.T) {
	p := newSite(t).get("/en/play?pos=1111&opponent=expert&move=a1&move=b1-c1&move=d1").want(200, ".slip", "Taking a1-c1 would have kept it")
	equal(t, p.attrs(".strip li", "data-lane"), "0 1 1 1")
	p.click(link("Retry from move 1")).move("a1", "b1", "c1").want(200, ".turn", "You win", ".review", "Nobody let a win slip")
}

func TestAtlasShowsUnlikeLossesWithReasons(t *testing.T) {
	s := newSite(t)
	count := func(start page) int {
		n := start.Find(".shapes li").Length()
		for href := range strings.FieldsSeq(start.attrs(".counts a[href]", "href")) {
			n += s.get(href).want(200).Find(".shapes li").Length()
		}
		return n
	}
	atlas := s.get("/en/atlas").want(200, ".lead", "8,568", "svg", "32,726", ".cards:last-of-type", "loses in 15")
	equal(t, count(atlas), 297)
	atlas.want(200, ".lead", "297 unlike", ".shapes", "Nim heaps").has(3, ".shapes [data-outlined]")
	s.get("/en/atlas?pieces=5").want(200, "[data-status]", "304", ".shapes", "5 lone pieces").has(1, ".shapes li")
	s.get("/en/atlas?pieces=2").want(200, "[data-status]", "No such position")
	single := atlas.click(link("One group only"))
	for href := range strings.FieldsSeq(single.want(200, ".shapes", "").attrs(".shapes a", "href")) {
		equal(t, len(Board(href).Groups()), 1)
		s.get(href).want(200, ".turn", "loses")
	}
}
