package page_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestASelectionBecomesAMoveAndGetsAReply(t *testing.T) {
	s := NewSite(t)
	mine := s.Hop("/en/play?opponent=expert&square=b1&square=a1").Want(303).Header.Get("Location")
	Equal(t, mine, "/en/play?opponent=expert&move=a1-b1")
	reply, ok := strings.CutPrefix(s.Hop(mine).Want(303).Header.Get("Location"), mine+"&move=")
	Equal(t, ok, true)
	for range 2 { // a reload changes nothing
		p := s.Hop(mine + "&move=" + reply)
		p.Want(200, ".turn", "Your turn", ".news", "The computer took "+reply, ".tag", "Last piece loses")
		Equal(t, p.Find(".table .g").Length()+p.Find(".table .p").Length(), 14)
		p.Has(0, "[data-result], .table .m")
	}
}

func TestTheComputerStarts(t *testing.T) {
	for _, path := range []string{"/en/play", "/en/"} {
		start := NewSite(t).Get(path)
		for _, p := range []Page{start.Move(), start.Click(Link("Go second"))} {
			p.Want(200, ".news", "The computer took", ".turn", "Your turn")
			Equal(t, len(p.Request.URL.Query()["move"]), 1)
		}
	}
}

func TestAnIllegalSelectionSaysWhyAndStays(t *testing.T) {
	game := NewSite(t).Get("/en/play?move=d4&move=c4")
	for squares, why := range map[string]string{"a1 c1": "gap", "a1 b2": "not in one row", "": "Nothing is selected"} {
		p := game.Move(strings.Fields(squares)...).Want(200, ".problem", why)
		Equal(t, p.Attrs(".board [checked]", "value"), squares)
		Equal(t, p.Attrs("[name=move]:not(#setup *)", "value"), "d4 c4")
	}
}

func TestUndoRedoAndANewMove(t *testing.T) {
	s := NewSite(t)
	end := s.Get("/en/play?move=a1&move=b1&move=c1&move=d1")
	back := end.Click(Link("Undo"))
	Equal(t, back.Address(), end.Address()+"&at=2")
	Equal(t, back.Click(Link("Redo")).Address(), end.Address())
	moves := back.Move("a4").Request.URL.Query()["move"]
	Equal(t, strings.Join(moves[:3], " "), "a1 b1 a4")
	Equal(t, len(moves), 4)
	s.Hop(end.Address()+"&at=1").Want(200, ".turn", "computer’s turn", ".news", "Press Move").
		Move().Want(200, ".turn", "Your turn")
	Equal(t, end.Click(Link("New game")).Address(), "/en/play")
	Equal(t, end.Click(Link("Expert")).Address(), "/en/play?opponent=expert&switched=1&move=a1&move=b1&move=c1&move=d1")
}

func TestTheEnd(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/play?pos=11&move=a1").Want(200, ".turn", "You win!", ".news", "The computer took the last piece")
	s.Get("/en/play?pos=11&rule=normal&move=a1").Want(200, ".turn", "The computer wins")
	s.Get("/en/play?pos=11&opponent=human&move=a1-b1").Want(200, ".turn", "The second player wins")
	s.Get("/en/play?pos=00&first=computer&hint=1").Want(200, ".turn", "Game over")
}

func TestHint(t *testing.T) {
	s := NewSite(t)
	idea := s.Get("/en/play?pos=1111").Click(Link("Hint")).Want(200, ".news", "an odd number of lone pieces")
	idea.Has(0, ".m, .table [checked]")
	p := idea.Click(Link("Hint")).Want(200, ".news", "Take a1-c1")
	Equal(t, p.Attrs(".table .m", "value"), "a1 b1 c1")
	Equal(t, p.Attrs(".table [checked]", "value"), "a1 b1 c1")
	Equal(t, s.Get("/en/play?game=nim&pos=1,3&hint=1").Attrs(".table [checked]", "value"), "0 2")
	s.Get("/en/play?hint=1").Want(200, ".news", "No move wins")
}

func TestSetup(t *testing.T) {
	game := NewSite(t).Get("/en/play?opponent=expert&move=a1&move=b2")
	p := game.Submit("[value=setup]", url.Values{"rows": {"2"}, "cols": {"3"}, "board-rule": {"normal"}})
	Equal(t, p.Address(), "/en/play?pos=111/111&rule=normal&opponent=expert")
	nim := game.Submit("[value=setup]", url.Values{"new-game": {"nim"}})
	Equal(t, nim.Address(), "/en/play?pos=3,4,5&game=nim&opponent=expert")
	queen := game.Site.Get("/en/play?game=queen&rule=misere&do=setup&text=2,3")
	Equal(t, queen.Address(), "/en/play?pos=2,3&game=queen&rule=misere")
	game.Site.Get("/en/play?do=choose").Want(200, "#setup[open] .note", "stop at 4×4: this computer lacks the table")

	p = game.Submit("[value=setup]", url.Values{"text": {"\n11\n1<"}}).Want(400, "#setup[open] .problem", "< in row 2")
	Equal(t, p.Find("textarea[autofocus]").Text(), "\n11\n1<")
	Equal(t, p.Text(".history code"), "a1b2")
	game.Submit("[value=setup]", url.Values{"text": {"6x6"}}).
		Want(404, ".problem", "tactix generate --size 6x6", ".history", "b2")
}

// The form's fields are drawn once for each choice, so no game may get those of another.
func TestSetupBeginsAsTheGameBesideIt(t *testing.T) {
	s := NewSite(t)
	for _, c := range [][2]string{
		{"", "tactix 4 4 misere normal me"}, {"first=computer", "tactix 4 4 misere normal computer"},
		{"pos=3x4", "tactix 3 4 misere normal me"}, {"pos=4x3", "tactix 4 3 misere normal me"}, {"rule=normal", "tactix 4 4 normal normal me"},
		{"game=nim", "nim 4 4 misere normal me"}, {"game=queen", "queen 4 4 misere normal me"}, {"game=nim&rule=misere", "nim 4 4 misere misere me"},
	} {
		Equal(t, s.Get("/en/play?"+c[0]).Attrs("#setup [checked], #setup [selected]", "value"), c[1])
	}
	Equal(t, s.Get("/en/play?game=nim&pos=2,7").Text("#setup [name=heaps]"), "2,7")
	Equal(t, s.Get("/en/play?game=nim").Text("#setup [name=heaps]"), "")
}

func TestABadAddressKeepsWhatItCan(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/play?move=a1&move=b1&move=a1-a2&move=d4").Want(400, ".problem", "Move 3", ".history", "b1")
	s.Get("/en/play?pos=11/1&move=a1").Want(400, ".problem", "Row 2", ".status .problem", "Row 2", "textarea", "11/1")
	s.Get("/en/play?move=a1&at=2").
		Want(400, ".problem", "The address gives 2 for at, which is not one of its possible values")
}

func TestAnUnevenMoveInTheAddressGetsTheRuleForItsHeaps(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/play?game=queen&pos=3,4&move=1,2").Want(400, ".problem", "from both")
	s.Get("/en/play?game=queen&pos=3,4,5&move=1,2,0").Want(400, ".problem", "all heaps but one")
}

func TestHeapGames(t *testing.T) {
	s := NewSite(t)
	take := func(p Page, counts ...string) Page {
		return p.Submit("[value=move]", url.Values{"take1": counts[:1], "take2": counts[1:]})
	}
	nim := s.Get("/en/play?game=nim&pos=3,5&opponent=human").Want(200, ".tag", "Last piece wins")
	take(nim, "0", "2").Want(200, ".news", "took 2 from the second heap", ".history", "0,2")
	Equal(t, take(nim, "1", "2").Want(200, ".problem", "one heap only").Attrs(".pile [checked]", "value"), "1 2")

	queen := s.Get("/en/play?game=queen&pos=3,5&opponent=human")
	take(queen, "2", "2").Want(200, ".news", "2 from both heaps")
	take(queen, "1", "2").Want(200, ".problem", "the same number from both")
	queen.Has(3+5+3, "[data-queens] a")
	queen.Click(`[aria-label="0 across, 2 up"]`).Want(200, ".history", "3,3")
}

func TestTheScriptGetsAMoveAndItsReplyInOneRequest(t *testing.T) {
	s := NewSite(t)
	p := s.Hop("/en/play?pos=111&square=a1&square=b1", "Tactix-Follow", "1").Want(200, ".turn", "You win!")
	Equal(t, p.Header.Get("Content-Location"), "/en/play?pos=111&move=a1-b1&move=c1")
	Equal(t, p.Attrs("#languages a", "href"), "/fa/play?pos=111&move=a1-b1&move=c1")
}

func TestTheNextStepSeatsTheVisitorWhereTheyCanWin(t *testing.T) {
	s := NewSite(t)
	won := s.Get("/en/play?pos=11/11&move=a1&move=b1&move=a2&move=b2").Want(200, ".turn", "You win!")
	Equal(t, won.Attrs(".ending .primary", "href"), "/en/play?pos=11/11&opponent=expert&first=computer")
	lost := s.Get("/en/play?pos=11/11&move=a1-b1&move=a2&move=b2").Want(200, ".ending .primary", "Play again")
	Equal(t, lost.Attrs(".ending a", "href"), "/en/play?pos=11/11 /en/play?pos=11/11&first=computer")
}

func TestControlsKeepTheirPlaces(t *testing.T) {
	s := NewSite(t)
	for query, disabled := range map[string]string{
		"":                                 "Undo New game Redo Go first",
		"first=computer&move=a1":           "Undo Redo Go second",
		"move=a1&move=b1":                  "Redo Go first Go second",
		"move=a1&move=b1&at=0":             "Undo Go first",
		"move=a1&move=b1&at=1":             "Hint Go first Go second",
		"pos=11&move=a1&move=b1":           "Move Hint Redo",
		"pos=11&opponent=human&move=a1-b1": "Move Hint Redo Go first Go second",
	} {
		p := s.Get("/en/play?" + query)
		labels := func(selector string) string {
			return strings.Join(p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.Text() }), " ")
		}
		Equal(t, labels(".row:not(.ending) > *"), "Move Undo Hint Coach New game Redo Go first Go second")
		if got := labels(".row > [disabled]"); got != disabled {
			t.Errorf("%s: %q are disabled, want %q", query, got, disabled)
		}
	}
}

func TestTheQueensTaskFollowsTheRule(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/play?game=queen").Want(200, ".news", "to her corner wins")
	s.Get("/en/play?game=queen&rule=misere").Want(200, ".news", "to her corner loses")
}

func TestTwoPeopleHaveALinkAndNoComputer(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/play?opponent=human&move=a1")
	Equal(t, p.Attrs(".share input", "value"), s.URL+"/en/play?opponent=human&move=a1")
	Equal(t, p.Text("[name=new-first][disabled]"), "First player")
}

func TestReviewOffersARetry(t *testing.T) {
	p := NewSite(t).Get("/en/play?pos=1111&opponent=expert&move=a1&move=b1-c1&move=d1")
	p.Want(200, ".slip", "Taking a1-c1 would have kept it")
	Equal(t, p.Attrs(".strip li", "data-lane"), "0 1 1 1")
	p.Click(Link("Retry from move 1")).Move("a1", "b1", "c1").
		Want(200, ".turn", "You win", ".review", "Nobody let a win slip")
}
