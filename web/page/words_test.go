package page_test

import (
	"net/url"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestNumbersInAnAddressMayBePersian(t *testing.T) {
	s := NewSite(t)
	persian := strings.NewReplacer("0", "۰", "1", "۱", "2", "۲", "3", "۳", "4", "۴")
	for _, address := range [][2]string{
		{"/fa/class-proof", "pupils=3"}, {"/fa/atlas", "pieces=4&groups=1"}, {"/fa/play", "opponent=human&move=a1&move=b2&at=1&coach=1"},
		{"/fa/hypothesis", "if=pieces:2-4&then=win&size=3x3"}, {"/fa/lookup", "pos=11&do=size&rows=2&cols=3"}, {"/fa/puzzles", "level=2&ask=find&pos=111/110"},
	} {
		typed := s.Get(address[0] + "?" + persian.Replace(address[1])).Want(200)
		Equal(t, typed.Text("main"), s.Get(address[0]+"?"+address[1]).Text("main"))
	}
	s.Get("/fa/worksheet?level=۲&count=۸").Want(200).Has(8, ".items > li")
	Holds(t, s.Get("/api/v1/lookup?pos=11&why=۱").Body, `"why"`)
}

func TestReasonsInAGameNameItsPlayers(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/play?pos=101/010&opponent=expert&hint=1").Want(200, ".reason", "the last one goes to you")
	s.Get("/en/play?pos=1011/0100&opponent=expert&hint=1").Want(200, ".reason", "the last one goes to Expert")
	s.Get("/en/lookup?pos=1011/0100").Want(200, ".reason", "the last one goes to the second player")
	s.Get("/en/lookup?pos=0100/1101/1011/1110").
		Want(200, ".status figcaption", "Hook", ".reason", "moved, turned or flipped")
	s.Get("/en/play?game=queen&opponent=human&move=0,2").Want(200, ".news", "the queen goes down")
}

func TestAReviewMarksTheLosingMoveBesideAWinningOne(t *testing.T) {
	p := NewSite(t).Get("/en/play?pos=111&opponent=expert&move=a1&move=b1&move=c1")
	p.Want(200, ".review figure:nth-child(1)", "Loses a1", ".review figure:nth-child(2)", "Wins Take a1-b1")
	p.Has(1, ".review figure:nth-child(1) .g")
	p.Has(2, ".review figure:nth-child(2) .m")
}

func TestLookupCanUndoWhatLosesPieces(t *testing.T) {
	const board = "1111/1111/1110/0000"
	start := NewSite(t).Get("/en/lookup?pos=" + board)
	for _, tool := range []string{"Clear", "Fill"} {
		Equal(t, start.Click(Link(tool)).Click(Link("Undo")).Address(), start.Address())
	}
	p := start
	for _, rows := range []string{"3", "2", "1", "2", "4"} {
		p = p.Submit("[name=rows]", url.Values{"rows": {rows}})
	}
	Equal(t, p.Address(), start.Address())
}

func TestSetupMeansWhatItsFieldsSay(t *testing.T) {
	p := NewSite(t).Get("/en/play?game=nim&pos=2,9")
	p.Want(200, "[name=heaps]", "2,9", ".for-heaps", "Queen’s Home two to 4")
	Equal(t, p.Submit("[value=setup]", url.Values{"heaps": {""}}).Address(), "/en/play?pos=3,4,5&game=nim")
	Equal(t, p.Attrs("[data-editor]", "href"),
		"/en/lookup?pos=1111/1111/1111/1111 /en/lookup?pos=2,9&game=nim /en/lookup?pos=7,5&game=queen")
}
