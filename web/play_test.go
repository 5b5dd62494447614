package web_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func TestASelectionBecomesAMoveAndGetsAReply(t *testing.T) {
	s := newSite(t)
	mine := s.hop("/en/play?opponent=expert&square=b1&square=a1").want(303).Header.Get("Location")
	equal(t, mine, "/en/play?opponent=expert&move=a1-b1")
	reply, ok := strings.CutPrefix(s.hop(mine).want(303).Header.Get("Location"), mine+"&move=")
	equal(t, ok, true)
	for range 2 { // a reload changes nothing
		p := s.hop(mine+"&move="+reply).want(200, ".turn", "Your turn", ".news", "The computer took "+reply, ".tag", "Last piece loses")
		equal(t, p.Find(".table .g").Length()+p.Find(".table .p").Length(), 14)
		p.has(0, "[data-result], .table .m")
	}
}

func TestTheComputerStarts(t *testing.T) {
	for _, path := range []string{"/en/play", "/en/"} {
		start := newSite(t).get(path)
		for _, p := range []page{start.move(), start.click(link("Computer starts"))} {
			p.want(200, ".news", "The computer took", ".turn", "Your turn")
			equal(t, len(p.Request.URL.Query()["move"]), 1)
		}
	}
}

func TestAnIllegalSelectionSaysWhyAndStays(t *testing.T) {
	game := newSite(t).get("/en/play?move=d4&move=c4")
	for squares, why := range map[string]string{"a1 c1": "gap", "a1 b2": "not in one row", "": "Nothing is selected"} {
		p := game.move(strings.Fields(squares)...).want(200, ".problem", why)
		equal(t, p.attrs(".board [checked]", "value"), squares)
		equal(t, p.attrs("[name=move]:not(#setup *)", "value"), "d4 c4")
	}
}

func TestUndoRedoAndANewMove(t *testing.T) {
	s := newSite(t)
	end := s.get("/en/play?move=a1&move=b1&move=c1&move=d1")
	back := end.click(link("Undo"))
	equal(t, back.address(), end.address()+"&at=2")
	equal(t, back.click(link("Redo")).address(), end.address())
	moves := back.move("a4").Request.URL.Query()["move"]
	equal(t, strings.Join(moves[:3], " "), "a1 b1 a4")
	equal(t, len(moves), 4)
	s.hop(end.address()+"&at=1").want(200, ".turn", "computer’s turn", ".news", "Press Move").move().want(200, ".turn", "Your turn")
	equal(t, end.click(link("New game")).address(), "/en/play")
	equal(t, end.click(link("Expert")).address(), "/en/play?opponent=expert&move=a1&move=b1&move=c1&move=d1")
}

func TestTheEnd(t *testing.T) {
	s := newSite(t)
	s.get("/en/play?pos=11&move=a1").want(200, ".turn", "You win!", ".news", "The computer took the last piece")
	s.get("/en/play?pos=11&rule=normal&move=a1").want(200, ".turn", "The computer wins")
	s.get("/en/play?pos=11&opponent=human&move=a1-b1").want(200, ".turn", "The second player wins")
	s.get("/en/play?pos=00&first=computer&hint=1").want(200, ".turn", "Game over")
}

func TestHint(t *testing.T) {
	s := newSite(t)
	idea := s.get("/en/play?pos=1111").click(link("Hint")).want(200, ".news", "an odd number of lone pieces")
	idea.has(0, ".m, .table [checked]")
	p := idea.click(link("Hint")).want(200, ".news", "Take a1-c1")
	equal(t, p.attrs(".table .m", "value"), "a1 b1 c1")
	equal(t, p.attrs(".table [checked]", "value"), "a1 b1 c1")
	equal(t, s.get("/en/play?game=nim&pos=1,3&hint=1").attrs(".table [checked]", "value"), "0 2")
	s.get("/en/play?hint=1").want(200, ".news", "No move wins")
}

func TestSetup(t *testing.T) {
	game := newSite(t).get("/en/play?opponent=expert&move=a1&move=b2")
	p := game.submit("[value=setup]", url.Values{"rows": {"2"}, "cols": {"3"}, "board-rule": {"normal"}})
	equal(t, p.address(), "/en/play?pos=111/111&rule=normal&opponent=expert")
	equal(t, game.submit("[value=setup]", url.Values{"new-game": {"nim"}}).address(), "/en/play?pos=3,4,5&game=nim&opponent=expert")
	equal(t, game.site.get("/en/play?game=queen&rule=misere&do=setup&text=2,3").address(), "/en/play?pos=2,3&game=queen&rule=misere")
	game.site.get("/en/play?do=choose").want(200, "#setup[open] .note", "stop at 4×4: this computer lacks the table")

	p = game.submit("[value=setup]", url.Values{"text": {"\n11\n1<"}}).want(400, "#setup[open] .problem", "< in row 2")
	equal(t, p.Find("textarea[autofocus]").Text(), "\n11\n1<")
	equal(t, p.text(".history code"), "a1b2")
	game.submit("[value=setup]", url.Values{"text": {"6x6"}}).want(404, ".problem", "tactix generate --size 6x6", ".history", "b2")
}

func TestABadAddressKeepsWhatItCan(t *testing.T) {
	s := newSite(t)
	s.get("/en/play?move=a1&move=b1&move=a1-a2&move=d4").want(400, ".problem", "Move 3", ".history", "b1")
	s.get("/en/play?pos=11/1&move=a1").want(400, ".problem", "Row 2", ".status .problem", "Row 2", "textarea", "11/1")
	s.get("/en/play?move=a1&at=2").want(400, ".problem", "The address gives 2 for at, which is not one of its possible values")
}

func TestAnUnevenMoveInTheAddressGetsTheRuleForItsHeaps(t *testing.T) {
	s := newSite(t)
	s.get("/en/play?game=queen&pos=3,4&move=1,2").want(400, ".problem", "from both")
	s.get("/en/play?game=queen&pos=3,4,5&move=1,2,0").want(400, ".problem", "all heaps but one")
}

func TestHeapGames(t *testing.T) {
	s := newSite(t)
	take := func(p page, counts ...string) page {
		return p.submit("[value=move]", url.Values{"take1": counts[:1], "take2": counts[1:]})
	}
	nim := s.get("/en/play?game=nim&pos=3,5&opponent=human").want(200, ".tag", "Last piece wins")
	take(nim, "0", "2").want(200, ".news", "took 2 from the second heap", ".history", "0,2")
	equal(t, take(nim, "1", "2").want(200, ".problem", "one heap only").attrs(".pile [checked]", "value"), "1 2")

	queen := s.get("/en/play?game=queen&pos=3,5&opponent=human")
	take(queen, "2", "2").want(200, ".news", "2 from both heaps")
	take(queen, "1", "2").want(200, ".problem", "the same number from both")
	queen.has(3+5+3, "[data-queens] a")
	queen.click(`[aria-label="0 across, 2 up"]`).want(200, ".history", "3,3")
}

func TestTheScriptGetsAMoveAndItsReplyInOneRequest(t *testing.T) {
	s := newSite(t)
	p := s.hop("/en/play?pos=111&square=a1&square=b1", "Tactix-Follow", "1").want(200, ".turn", "You win!")
	equal(t, p.Header.Get("Content-Location"), "/en/play?pos=111&move=a1-b1&move=c1")
	equal(t, p.attrs("#languages a", "href"), "/fa/play?pos=111&move=a1-b1&move=c1")
}

func TestControlsKeepTheirPlaces(t *testing.T) {
	s := newSite(t)
	for query, disabled := range map[string]string{
		"":                                 "Undo Redo I start New game",
		"first=computer&move=a1":           "Undo Redo Computer starts",
		"move=a1&move=b1":                  "Redo I start Computer starts",
		"move=a1&move=b1&at=0":             "Undo I start Computer starts",
		"move=a1&move=b1&at=1":             "Hint I start Computer starts",
		"pos=11&move=a1&move=b1":           "Move Redo Hint",
		"pos=11&opponent=human&move=a1-b1": "Move Redo Hint I start Computer starts",
	} {
		p := s.get("/en/play?" + query)
		labels := func(selector string) string {
			return strings.Join(p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() }), " ")
		}
		equal(t, labels(".row > *"), "Move Undo Redo Hint I start Computer starts New game")
		if got := labels(".row > [disabled]"); got != disabled {
			t.Errorf("%s: %q are disabled, want %q", query, got, disabled)
		}
	}
}

func TestTheQueensTaskFollowsTheRule(t *testing.T) {
	s := newSite(t)
	s.get("/en/play?game=queen").want(200, ".news", "to her corner wins")
	s.get("/en/play?game=queen&rule=misere").want(200, ".news", "to her corner loses")
}

func TestTwoPeopleHaveALinkAndNoComputer(t *testing.T) {
	s := newSite(t)
	p := s.get("/en/play?opponent=human&move=a1")
	equal(t, p.attrs(".share input", "value"), s.URL+"/en/play?opponent=human&move=a1")
	equal(t, p.text("[name=new-first][disabled]"), "First player")
}

func TestAFinalSlashIsForgiven(t *testing.T) {
	s := newSite(t)
	equal(t, s.get("/en/lessons/").want(200).address(), "/en/lessons")
	equal(t, s.get("/fa/lessons/nim/?ex=equal").want(200).address(), "/fa/lessons/nim?ex=equal")
}
