package page_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestSheetsStandAlone(t *testing.T) {
	s := NewSite(t)
	elsewhere := regexp.MustCompile(`(?i)lesson|table above|computer’s table|Expert|picture \d`)
	onTheCard := regexp.MustCompile(`(?i)\btrap|\bcard\b`)
	for _, lesson := range English.Lessons {
		sheet := s.Get("/en/worksheet?lesson=" + lesson.Name)
		if cited := elsewhere.FindString(sheet.Text(".items, .key > ol")); cited != "" {
			t.Errorf("the sheet of %s cites %q, which is not on it", lesson.Name, cited)
		}
		if onTheCard.MatchString(sheet.Text(".items, .key > ol")) {
			sheet.Has(1, ".key .strategy")
		}
	}
	for _, early := range []string{"lesson=rules", "lesson=who-wins", "lesson=lone-pieces", "lesson=copycat", "lesson=swerve", "quiz=1", "quiz=2"} {
		key := s.Get("/en/worksheet?" + early).Want(200).Text(".key")
		if regexp.MustCompile(`Nim|heap|bundle|trap`).MatchString(key) {
			t.Errorf("the key of %s leans on a later lesson: %s", early, key)
		}
	}
	for quiz := range strings.FieldsSeq("1 2 3 4") {
		if key := s.Get("/en/worksheet?quiz=" + quiz).Want(200).Text(".key"); strings.Contains(key, "computer") {
			t.Errorf("exit quiz %s asks for a reason that a pupil cannot give: %s", quiz, key)
		}
	}
	s.Get("/en/worksheet?lesson=shapes-are-heaps").Want(200, ".items .boxes", "2+2", ".key", "The square stands for 2+2")
	s.Get("/en/worksheet?level=1&count=3&q=side:11").Want(200, ".problem", "no more unlike puzzles")
	s.Get("/en/worksheet?lesson=queens-home").Want(200,
		".sheet", "left, down, or diagonally", ".sheet", "Home is the bottom left corner",
		".key", "Take 1 from both heaps (the queen goes diagonally), which leaves (5,3)").Has(0, ".coins")
	s.Get("/en/worksheet?q=side:11").Want(200, ".because", "Because", ".hypothesis-room", "If", ".tree-room", "tree")
}

func TestNoKeyHasABlank(t *testing.T) {
	s := NewSite(t)
	sheets := []string{"quiz=1", "quiz=2", "quiz=3", "quiz=4", "text=1/0%0A11/11%0A3x3", "text=1/0%0A3x3&rule=normal"}
	for _, lesson := range English.Lessons {
		sheets = append(sheets, "lesson="+lesson.Name)
	}
	blank := regexp.MustCompile(`<(code|bdi)\b[^>]*></|→(\s|<|$)|(\s|>)→|\pL  \pL|\{\d\}|\(\)`)
	for _, lang := range []string{"en", "fa"} {
		for _, sheet := range sheets {
			for _, item := range s.Get("/" + lang + "/worksheet?" + sheet).Want(200).Find(".key > ol > li").EachIter() {
				if found := blank.FindString(Must(item.Html())); found != "" {
					t.Errorf("the key of %s in %s has the blank %q: %s", sheet, lang, found, item.Text())
				}
			}
		}
	}
}

func TestAPupilsLinkHasNoKey(t *testing.T) {
	s := NewSite(t)
	for _, path := range []string{"worksheet", "worksheet?lesson=nim", "worksheet?text=11%0A10%0A%0A111&rule=normal", "class-proof?pupils=3"} {
		teachers := s.Get("/en/"+path).Want(200, ".sheet-links", "only on this computer")
		pupils := s.Get(strings.TrimPrefix(teachers.Find(".share input").AttrOr("value", ""), s.URL)).Want(200)
		pupils.Has(0, ".key, .answer, main form, .share")
		Equal(t, pupils.Text(".items, .shares"), teachers.Text(".items, .shares"))
	}
}

func TestUnclearLinesAreAskedAbout(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/worksheet?text=111%0A101%0A110").Want(400, ".problem", "A position on each line")
	asked := s.Get("/en/worksheet").Submit("textarea", url.Values{"text": {"1111\n1101"}})
	asked.Want(400, ".problem", "line 1", ".problem", "A position on each line", "textarea", "1111 1101")
	asked.Submit("textarea", url.Values{"lines": {"positions"}}).Want(200).Has(2, ".items > li")
	asked.Submit("textarea", url.Values{"lines": {"grids"}}).Want(200, ".read", "one board: 1 to 2").Has(1, ".items > li")
}

func TestTheMostGridsFitInAnAddress(t *testing.T) {
	form := NewSite(t).Get("/fa/worksheet")
	grid := "0,0,0,0,0,0\n0,1,1,0,1,0\n0,1,1,1,0,0\n0,0,1,0,1,0\n0,1,0,1,1,0\n0,0,0,0,0,0\n"
	for _, style := range []*strings.Replacer{
		strings.NewReplacer(",", "\t", "\n", "\r\n", "0", "۰", "1", "۱"),
		strings.NewReplacer(",", "\t", "0", "", "1", "x"),
		strings.NewReplacer(",", "، ", "0", "○", "1", "●"),
	} {
		for _, between := range []string{"\n", ",,,,,\n"} {
			text := style.Replace(strings.Repeat(grid+between, 48))
			form.Submit("textarea", url.Values{"text": {text}}).Want(200).Has(48, ".items > li")
		}
	}
}

func TestAKeyUsesTheHeapsOfLargeGroups(t *testing.T) {
	s := NewSiteWith(t, File(t, 5), web.Options{})
	s.Get("/en/worksheet?rule=normal&text=1101/1110/0000/1111").Want(200, ".key > ol", "Every bundle has a partner")
}

// wantKey checks a sheet's numbers, pieces and key against the tablebase.
func wantKey(p Page, answers ...tablebase.Ranking) {
	p.Site.Helper()
	Equal(p.Site, p.Find(".items > li").Length(), len(answers))
	Equal(p.Site, p.Text(".items > li > p > b"), p.Text(".key li > b"))
	for i, r := range answers {
		if r.Position == game.Queen.Start() || r.Position.Empty() {
			continue // the queen's map, or a shape to weigh, which have no one verdict
		}
		item, key := p.Find(".items > li").Eq(i), p.Find(".key .answer").Eq(i)
		Equal(p.Site, item.Find(".p").Not("[data-queens] *").Length(), r.Position.Pieces())
		Equal(p.Site, strings.Contains(key.Text(), "The first player wins"), r.Win)
		want := ""
		for _, m := range r.Winning() {
			if r.Position.Kind() == game.TacTix {
				want += m.String()
			} else {
				want += "(" + m.After.String() + ")"
			}
		}
		Equal(p.Site, key.Find("code").Text(), want)
	}
}

func TestWorksheets(t *testing.T) {
	s := NewSite(t)
	for level := range 4 {
		sheet := s.Get(fmt.Sprintf("/en/worksheet?level=%d&count=48", level+1)).Want(200)
		var answers []tablebase.Ranking
		for _, q := range sheet.Request.URL.Query()["q"] {
			answers = append(answers, Must(s.DB.Rank(Board(q[len("side:"):]), game.Misere)))
		}
		wantKey(sheet, answers...)
		Equal(t, len(answers), 48)
		Equal(t, s.Hop(strings.TrimPrefix(sheet.Find(".share input").Last().AttrOr("value", ""), s.URL)).Body, sheet.Body)
	}
	for _, lesson := range English.Lessons {
		var answers []tablebase.Ranking
		for _, b := range Exercises(lesson) {
			switch b.Kind {
			case "weigh":
				answers = append(answers, make([]tablebase.Ranking, len(study.Weighed))...)
			case "tree", "bundles", "fill":
				answers = append(answers, tablebase.Ranking{})
			case "drill":
				for i := range reason.HardPositions() {
					e := study.Drill(i, game.Symmetry(i%8))
					answers = append(answers, Must(s.DB.Rank(e.Position, e.Rule)))
				}
			case "side", "find", "squares":
				answers = append(answers, Must(s.DB.Rank(b.Start, b.Rule)))
			}
		}
		wantKey(s.Get("/en/worksheet?lesson="+lesson.Name).Want(200), answers...)
	}
	s.Get("/en/worksheet?lesson=queens-home").Want(200, ".key", "(0,0) (2,1) (1,2) (5,3) (7,4) (3,5) (4,7)")
	s.Get("/en/worksheet?count=49").Want(400, ".problem", "count")
}

func TestWorksheetOfOnesOwn(t *testing.T) {
	s := NewSite(t)
	form := s.Get("/en/worksheet")
	rank := func(board string) tablebase.Ranking { return Must(s.DB.Rank(Board(board), game.Normal)) }
	own := url.Values{"text": {"11/11\r\n2x3\r\n\r\nxx.\r\n.xx\r\n\r\n101\r\n"}, "rule": {"normal"}}
	wantKey(form.Submit("textarea", own).Want(200), rank("11/11"), rank("2x3"), rank("110/011"), rank("101"))
	own.Set("text", "\"110\r\n011\"\t2x2\t\"110\r\n011\"")
	cells := form.Submit("textarea", own).Want(200)
	wantKey(cells, rank("110/011"), rank("2x2"), rank("110/011"))
	Equal(t, cells.Text(".read"), "Positions read: 3.")
	for text, want := range map[string]struct {
		status  int
		problem string
	}{
		"1/1\n\n11/1": {400, "line 3: Row 2"}, "": {400, "No position"},
		"1/1\n\"110": {400, "line 2: A quotation mark"}, "10-Nov\n11-Nov": {400, "line 1: The spreadsheet"},
		"6x6": {404, "generate --size 6x6"}, strings.Repeat("1/1\n", 49): {400, "at most 48"},
	} {
		p := form.Submit("textarea", url.Values{"text": {text}})
		wantKey(p.Want(want.status, "[open] .problem", want.problem))
		Equal(t, p.Find("textarea").Text(), text)
	}
}

func TestAnEmptyFieldSuggestsNothingThatItRefuses(t *testing.T) {
	empty := NewSite(t).Get("/en/worksheet?text=").Want(400, ".problem", "No position was given")
	Equal(t, strings.Contains(empty.Find(".problem").Text(), "3,5"), false)
}
