package web_test

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestLookupShowsTheReason(t *testing.T) {
	s := newSite(t)
	for query, want := range map[string]struct{ words, labels, lesson string }{
		"pos=101/010":                    {"3 is odd", "1 1 1", "Lone pieces"},
		"pos=1110/0100/0000/1100":        {"Every bundle has a partner", "2 2", "Shapes are heaps"},
		"pos=110/011":                    {"an odd number of those", "1", "Shapes are heaps"},
		"pos=4x4":                        {"about the cross", "", "Beat Expert"},
		"pos=4x4&rule=normal":            {"copies every move", "", "The copycat"},
		"pos=1011/1011/1101/1111":        {"Taking a3-b3 leaves a losing position. Its groups have the same shapes as in picture 1", "", "Beat Expert"},
		"pos=111/110/000/100":            {"no short reason", "", "computer"},
		"pos=3,4,5&game=nim":             {"Every bundle has a partner", "", "Nim"},
		"pos=1&rule=normal":              {"takes the last piece, and wins", "", ""},
		"pos=1,2&game=queen&rule=normal": {"no short reason", "", "Queen’s Home"},
	} {
		p := s.get("/en/lookup?"+query).want(200, ".reason > p", want.words)
		equal(t, p.attrs(".reason [data-label]", "data-label"), want.labels)
		if want.lesson != "" {
			p.click(".reason > p a").want(200, "h1", want.lesson)
		}
	}
	s.get("/en/lookup?pos=4x4").has(1, ".reason .centre")
	equal(t, s.get("/en/lookup?game=nim&pos=1,2,3").attrs(".bundles td", "data-pair"), " opens opens passes closes closes")
}

func TestALossWithNoShortReasonAnswersEachUnlikeMove(t *testing.T) {
	s, p := newSite(t), Board("111/110/000/100")
	answers := strings.Fields(s.get("/en/lookup?pos="+p.String()).attrs(".lines a", "href"))
	equal(t, len(answers), len(reason.UnlikeMoves(p)))
	for _, href := range answers {
		s.get(href).want(200, ".turn", "loses")
	}
}

func TestTheReasonIsWhereverAMoveIsJudged(t *testing.T) {
	s := newSite(t)
	const hard = "pos=1011/1011/1101/1111"
	idea := s.get("/en/play?hint=idea&"+hard).want(200, ".news", "picture 1", ".reason", "Picture 1")
	idea.click(link("Hint")).want(200, ".news", "Take a3-b3", ".reason", "Take a3-b3")
	s.get("/en/puzzles?ask=find&"+hard).want(200, ".hint > div", "picture 1", ".why .reason", "Take a3-b3")
	s.get("/en/puzzles?ask=find&pos=111/110&move=b1&move=a2").want(200, "#puzzle-refutation .reason", "3 is odd")
	s.get("/en/play?pos=111&move=a1&move=b1&move=c1").want(200, ".review .reason", "Take a1-b1")
	s.get("/en/worksheet?q=side:11/11").want(200, ".key .reason", "Every bundle has a partner")
}

// winFrom plays best moves in an exercise until its board is empty.
func (p page) winFrom(id string, rule game.Rule) page {
	p.site.Helper()
	for {
		var pieces []game.Square
		for name := range strings.FieldsSeq(p.attrs("#"+id+" .table input.p", "value")) {
			pieces = append(pieces, Must(notation.ParseSquare(name)))
		}
		if pieces == nil {
			return p
		}
		best := Must(p.site.db.Rank(Must(game.NewBoard(4, 4, pieces...)), rule)).Moves[0]
		p = p.site.get(p.address() + "&move=" + best.String()).want(200)
	}
}

func TestOnlyTheRightRunBalancesAShape(t *testing.T) {
	s := newSite(t)
	for i, small := range reason.Smalls {
		for run := range study.LongestRun + 1 {
			p := s.get(fmt.Sprintf("/en/lessons/shapes-are-heaps?ex=weigh&item=%d&run=%d", i+1, run)).winFrom("weigh", game.Normal)
			if solved := p.Find("#weigh[data-solved]").Length() == 1; solved != (run == reason.NimSum(small.Heaps)) {
				t.Errorf("the %s beside a run of %d: solved is %t", small.Name, run, solved)
			}
		}
	}
}

func TestTheDrillDealsEveryHardPositionTurned(t *testing.T) {
	s, path := newSite(t), "/en/lessons/beat-expert?ex=drill"
	not := ""
	for range reason.HardPositions() {
		p := s.get(path + "&do=deal" + not).want(200)
		query := p.Request.URL.Query()
		if strings.Contains(not+"&", "="+query.Get("item")+"&") {
			t.Fatalf("%s is dealt in spite of %s", query.Get("item"), not)
		}
		not += "&not=" + query.Get("item")
		e, answer := study.Drill(Must(strconv.Atoi(query.Get("item")))-1, game.Symmetry(Must(strconv.Atoi(query.Get("turn")))))
		equal(t, reason.Of(e.Position.Play(answer), game.Misere).Kind, reason.Picture)
		s.get(p.address()+"&move="+answer.String()).want(200, "#drill[data-solved] > .why", "Picture")
	}
	equal(t, s.get(path+"&do=deal&again=5&not=x").Request.URL.Query().Get("item"), "5")
}

func TestTheChallengeGivesNoHelp(t *testing.T) {
	p := newSite(t).get("/en/lessons/beat-expert?ex=champion&item=2&move=a2").want(200, "#champion .turn", "Your turn")
	p.has(11, "#champion .shelf li")
	p.has(0, `#champion .hint, #champion .reason, #champion a:contains("Undo")`)
}

func TestAnExerciseThatMovedKeepsItsLinksAndItsTick(t *testing.T) {
	s := newSite(t)
	const state = "?ex=full-board&first=computer&move=b2&move=c3&move=a1"
	p := s.get("/fa/lessons/copycat"+state, "Tactix-Follow", "1").want(200)
	equal(t, p.address(), "/fa/lessons/beat-expert"+state)
	equal(t, p.attrs("#full-board [data-tick]", "data-tick"), "copycat/full-board")
	equal(t, s.get("/fa/lessons/copycat").click("#full-board a").Request.URL.Path, "/fa/lessons/beat-expert")
}

func TestTheProofHasEveryCard(t *testing.T) {
	s, lines := newSite(t), 0
	for n := range reason.Cards() {
		lines += s.get("/en/lessons/beat-expert?" + url.Values{"ex": {"cards"}, "item": {strconv.Itoa(n + 1)}}.Encode()).want(200).Find("#cards .lines li").Length()
	}
	equal(t, lines, 429)
}

func TestBrowserCrownsWhoeverWinsEveryOpening(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.open("/en/lessons/beat-expert#champion")
	b.eval(`localStorage["tactix-ticks"] = [...document.querySelectorAll("#champion .shelf li")].slice(1).map(e => e.dataset.itemTick).join(" ")`)
	b.reload()
	b.hidden(".victory")
	b.playOut("#champion", game.Misere)
	equal(t, b.count("#champion .shelf [data-done]"), "11")
	b.waitFor(`document.querySelector(".victory").getBoundingClientRect().bottom <= innerHeight + 1`)
	b.sees(".victory h3", "I beat Expert")
	equal(t, b.count("#champion .done[data-done]"), "1")
}

func TestBrowserBringsAMissedHardPositionBack(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.open("/en/lessons/beat-expert#drill")
	b.take("#drill", "a1")
	var keys []string
	for range 4 {
		b.press("#drill", "[data-deals]")
		keys = append(keys, b.eval(`document.getElementById("drill").dataset.key`))
	}
	holds(t, " "+strings.Join(keys[1:], " ")+" ", " 1 ")
}

func TestBrowserPrintsTheCardOnOnePage(t *testing.T) {
	b := newBrowser(newSite(t), true)
	for _, l := range languages {
		b.open("/" + l.Code + "/card")
		equal(t, len(b.printed())-1, 1) // a form feed ends each
	}
}
