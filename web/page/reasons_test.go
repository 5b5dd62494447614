package page_test

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestLookupShowsTheReason(t *testing.T) {
	s := NewSite(t)
	for query, want := range map[string]struct{ words, labels, lesson string }{
		"pos=101/010":                    {"3 is odd", "", "Lone pieces"},
		"pos=1110/0100/0000/1100":        {"come in equal pairs", "2 2", "Shapes are heaps"},
		"pos=1110/0000/1101":             {"Every bundle has a partner", "3 2 1", "Shapes are heaps"},
		"pos=1100/0001/0001":             {"one more, or one fewer", "", ""},
		"pos=2x4":                        {"always comes in time", "", ""},
		"pos=110/011":                    {"an odd number of those", "1", "Shapes are heaps"},
		"pos=4x4":                        {"check each copy first", "", "Four traps"},
		"pos=4x4&rule=normal":            {"Copying every move", "", "The copycat"},
		"pos=1011/1011/1101/1111":        {"Taking a3-b3 leaves the other player a losing position. Its groups are those of the Swan", "", "Seven pictures"},
		"pos=111/110/000/100":            {"a proof by cases", "", "computer"},
		"pos=3,4,5&game=nim":             {"Every bundle has a partner", "", "Nim"},
		"pos=1&rule=normal":              {"takes the last piece, and wins", "", ""},
		"pos=1,2&game=queen&rule=normal": {"a losing square of the map", "", "Queen’s Home"},
		"pos=1,2,3,1&game=queen":         {"same losing positions as Nim", "", "Queen’s Home"},
		"pos=1,1,1&game=queen":           {"no short reason", "", "Queen’s Home"},
	} {
		p := s.Get("/en/lookup?"+query).Want(200, ".reason > p", want.words)
		Equal(t, p.Attrs(".reason [data-label]", "data-label"), want.labels)
		if want.lesson != "" {
			p.Click(".reason > p a").Want(200, "h1", want.lesson)
		}
	}
	s.Get("/en/lookup?pos=4x4").Has(1, ".reason .centre")
	nim := s.Get("/en/lookup?game=nim&pos=1,2,3")
	nim.Has(6, ".bundles circle")
	Equal(t, nim.Attrs(".bundles", "aria-label"), "Bundles: 1, 2, 2+1")
	Equal(t, nim.Attrs(".bundles path", "d"), "M20 14V28 M40 0V28") // the twos of rows 2 and 3, the ones of 1 and 3
}

func TestALossWithNoShortReasonAnswersEachUnlikeMove(t *testing.T) {
	s, p := NewSite(t), Board("111/110/000/100")
	answers := strings.Fields(s.Get("/en/lookup?pos="+p.String()).Attrs(".lines a", "href"))
	Equal(t, len(answers), len(reason.UnlikeMoves(p)))
	for _, href := range answers {
		s.Get(href).Want(200, ".turn", "loses")
	}
}

func TestAVerdictCanBeFollowedToAShortReason(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/lookup?pos=0110/0111/1111/1111")
	for steps := 0; p.Find(".lines").Length() > 0; steps++ {
		p.Want(200, ".turn", "loses", ".reason > p", "a proof by cases")
		Equal(t, steps < reason.MaxDepth, true)
		next := p.Find(`.lines a:contains("Proof by cases")`)
		if next.Length() == 0 {
			next = p.Find(".lines a")
		}
		p = s.Get(strings.TrimSuffix(next.AttrOr("href", ""), "#why"))
	}
	p.Want(200, ".reason > p a", "See the proof")
	s.Get("/en/lookup?pos=0011/0111/1010/0000").Click(Link("See the cases")).
		Want(200, ".turn", "loses", ".lines", "answer")
	s.Get("/en/lookup?pos=111/110/000/100").Want(200, ".reason > p", "within 4 steps")
	s.Get("/en/lookup?pos=0110/1110/1110/0000&rule=normal").Want(200, ".reason > p", "may be long")
}

func TestAPictureIsTurnedLikeTheBoard(t *testing.T) {
	s := NewSite(t)
	for turn := range game.Symmetry(8) {
		swan := Board("1011/1011/0001/1111").Transform(turn)
		p := s.Get("/en/lookup?pos="+swan.String()).Want(200, ".reason figure", "Swan").Has(1, ".reason figure")
		Equal(t, p.Attrs(".status figure i", "class"), p.Attrs(".reason figure i", "class"))
		p.Has(1, ".reason .thing").Has(1, ".status .thing")
	}
	// With its domino moved, the hook stands beside the board.
	s.Get("/en/lookup?pos=0010/1011/1001/0111").Has(2, ".reason figure").Has(1, ".reason figure + figure .thing")
	s.Get("/en/card").Has(7, ".thing")
}

func TestTheReasonIsWhereverAMoveIsJudged(t *testing.T) {
	s := NewSite(t)
	const hard = "pos=1011/1011/1101/1111"
	idea := s.Get("/en/play?hint=idea&"+hard).Want(200, ".news", "the Swan", ".status figure", "Swan")
	idea.Click(Link("Hint")).Want(200, ".news", "Take a3-b3", ".reason", "Take a3-b3")
	s.Get("/en/puzzles?ask=find&"+hard).Want(200, ".hint > div", "the Swan", ".why .reason", "Take a3-b3")
	s.Get("/en/puzzles?ask=find&pos=111/110&move=b1&move=a2").Want(200, "#puzzle-refutation .reason", "3 is odd")
	s.Get("/en/play?pos=111&move=a1&move=b1&move=c1").Want(200, ".review .reason", "Take a1-b1")
	s.Get("/en/worksheet?q=side:11/11").Want(200, ".key .reason", "copy, until you can leave an odd number")
}

// winFrom plays best moves in an exercise until its board is empty.
func winFrom(p Page, id string, rule game.Rule) Page {
	p.Site.Helper()
	for {
		var pieces []game.Square
		for name := range strings.FieldsSeq(p.Attrs("#"+id+" .table input.p", "value")) {
			pieces = append(pieces, Must(notation.ParseSquare(name)))
		}
		if pieces == nil {
			return p
		}
		best := Must(p.Site.DB.Rank(Must(game.NewBoard(4, 4, pieces...)), rule)).Moves[0]
		p = p.Site.Get(p.Address() + "&move=" + best.String()).Want(200)
	}
}

func TestOnlyTheRightRunBalancesAShape(t *testing.T) {
	s := NewSite(t)
	for i, small := range study.Weighed {
		for run := range study.Weights {
			start := s.Get(fmt.Sprintf("/en/lessons/shapes-are-heaps?ex=weigh&item=%d&run=%d", i+1, run))
			p := winFrom(start, "weigh", game.Normal)
			if solved := p.Find("#weigh[data-solved]").Length() == 1; solved != (run == reason.NimSum(small.Heaps)) {
				t.Errorf("the %s beside a run of %d: solved is %t", small.Name, run, solved)
			}
		}
	}
}

func TestTheDrillDealsEveryHardPositionTurned(t *testing.T) {
	s, path := NewSite(t), "/en/lessons/pictures?ex=drill"
	not := ""
	for range reason.HardPositions() {
		p := s.Get(path + "&do=deal" + not).Want(200)
		query := p.Request.URL.Query()
		if strings.Contains(not+"&", "="+query.Get("item")+"&") {
			t.Fatalf("%s is dealt in spite of %s", query.Get("item"), not)
		}
		not += "&not=" + query.Get("item")
		item, turn := Must(strconv.Atoi(query.Get("item"))), Must(strconv.Atoi(query.Get("turn")))
		e := study.Drill(item-1, game.Symmetry(turn))
		answer := Must(s.DB.Rank(e.Position, game.Misere)).Moves[0]
		s.Get(p.Address()+"&move="+answer.String()).Want(200, "#drill[data-solved] > .why", "Its groups are those of the")
	}
	Equal(t, s.Get(path+"&do=deal&again=5&not=x").Request.URL.Query().Get("item"), "5")
}

func TestTheChallengesGiveNoHelp(t *testing.T) {
	s := NewSite(t)
	const help = `.hint, .coach, .reason, .review, [data-status="bad"], [data-act="hint"], a:contains("Undo"),
		a[href*="lookup?"]`
	for id, games := range map[string][]study.Exercise{"three-games": study.MedalGames(), "champion": study.ChampionGames()} {
		moves := Must(s.DB.Rank(games[1].Position, game.Misere)).Moves
		slip := moves[slices.IndexFunc(moves, func(m tablebase.Move) bool { return !m.Win })]
		for _, m := range []tablebase.Move{moves[0], slip} {
			p := s.Get("/en/lessons/beat-expert?ex=" + id + "&item=2&move=" + m.String())
			p.Want(200, "#"+id+" .turn", "Your turn").Has(len(games), "#"+id+" .series li")
			Equal(t, p.Find("#"+id).Find(help).Length(), 0)
		}
		p := s.Get("/en/lessons/beat-expert?ex=" + id + "&item=2&move=" + slip.String())
		for piece := "#" + id + " .table input.p"; p.Find(piece).Length() > 0; {
			p = s.Get(p.Address() + "&move=" + p.Find(piece).AttrOr("value", ""))
		}
		p.Has(1, "#"+id+" .review").Has(0, "#"+id+` a[href*="lookup?"]`) // not even after a loss
	}
}

func TestAnExerciseThatALessonLacksIsPassedOver(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/fa/lessons/copycat?ex=full-board&first=computer&move=b2").Want(200).Has(0, "#full-board")
	Equal(t, p.Request.URL.Path, "/fa/lessons/copycat")
	Equal(t, p.Text("article"), s.Get("/fa/lessons/copycat").Text("article"))
}

func TestTheProofHasEveryCase(t *testing.T) {
	s, lines := NewSite(t), 0
	for n := range reason.FourByFour.Cases() {
		query := url.Values{"ex": {"cards"}, "item": {strconv.Itoa(n + 1)}}
		lines += s.Get("/en/lessons/card-proof?" + query.Encode()).Want(200).Find("#cards .lines li").Length()
	}
	Equal(t, lines, 429)
}
