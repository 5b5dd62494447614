package page_test

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestPaperIsOfferedByWhoGetsIt(t *testing.T) {
	s := NewSite(t)
	const teachers, pupils = ".notes, .key, .wall", ".items, .shares"
	for path, howMany := range map[string]string{
		"pack?plan=single": "pairs", "pack?plan=4": "pairs", "pack?plan=proof&pupils=5": "homework",
		"class-proof?pupils=5": "dealt", "worksheet": "each", "worksheet?quiz=2": "each", "worksheet?text=11/10": "each",
	} {
		for _, l := range Languages {
			both := s.Get("/"+l.Code+"/"+path).Want(200, ".copies .pupils", l.S("copies."+howMany))
			teacher := both.Click(".copies .teacher a").Want(200).Has(0, pupils)
			Equal(t, teacher.Text(teachers), both.Text(teachers))
			pupil := teacher.Click(".copies .pupils a").Want(200).Has(0, teachers+", .strategy, .copies .teacher")
			Equal(t, pupil.Text(pupils), both.Text(pupils))
			for _, handedOut := range pupil.Find(".dealt header, .twice").EachIter() {
				Equal(t, handedOut.ChildrenFiltered("small, .cut").Length(), 1) // which says to print on one side
			}
		}
	}
	s.Get("/en/pack?plan=4").Has(1, ".strategy").Click(".copies .card a").Want(200).Has(1, ".strategy")
	s.Get("/en/pack?plan=2&for=pupils").Has(2, ".brief:not(.twice *)").Has(2, ".twice .brief")
	s.Get("/en/pack?plan=proof&pupils=5&for=pupils").Has(5, ".brief").Has(5, ".dealt")
	s.Get("/en/pack?for=parents").Want(400, ".problem", "for")
}

// The notes name every item of the sheet once, in order, and a note on one item has that item's board.
func TestANoteNamesItsItemsOnTheSheet(t *testing.T) {
	s := NewSite(t)
	pieces := func(around *goquery.Selection) (squares string) {
		for _, square := range around.Find(".board, .heaps").First().Find("i").EachIter() {
			squares += strconv.FormatBool(square.HasClass("p")) + " "
		}
		return squares
	}
	for _, plan := range data.PlanNames {
		pack := s.Get("/en/pack?plan=" + plan).Want(200)
		items, next := pack.Find(".for-pupils > .sheet > .items > li"), 1
		for _, note := range pack.Find(".notes > ol > li").EachIter() {
			numbers := regexp.MustCompile(`\d+`).FindAllString(note.Find(".on-sheet").Text(), -1)
			if numbers == nil {
				continue
			}
			if numbers[0] != strconv.Itoa(next) {
				t.Fatalf("in plan %s, the note on item %d names item %s", plan, next, numbers[0])
			}
			noted, asked := pieces(note.Children().First()), pieces(items.Eq(next-1))
			if len(numbers) == 1 && noted != "" && asked != "" {
				Equal(t, asked, noted)
			}
			next = Must(strconv.Atoi(numbers[len(numbers)-1])) + 1
		}
		Equal(t, next-1, items.Length())
	}
}
