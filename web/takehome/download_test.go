package takehome_test

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/net/html"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestMain(m *testing.M) { Main(m) }

func TestTheDownloadIsOneSmallFile(t *testing.T) {
	s := NewSite(t)
	file := s.Get("/fa/").Click("[download]").Want(200)
	Equal(t, file.Header.Get("Content-Disposition"), `attachment; filename="tactix.html"`)
	Equal(t, strings.HasPrefix(file.Body, "\ufeff<!doctype html>"), true)
	Holds(t, file.Attrs("[http-equiv]", "content"), "default-src 'none'; style-src 'sha256-")
	if len(file.Body) > 3<<20 {
		t.Errorf("the file has %d bytes", len(file.Body))
	}
}

func parse(markup string) *goquery.Document {
	return goquery.NewDocumentFromNode(Must(html.Parse(strings.NewReader(markup))))
}

func TestTheBookHasEveryLessonWithItsAnswers(t *testing.T) {
	book := NewSite(t).Get("/fa/tactix.html")
	for _, lesson := range Persian.Lessons {
		chapter := `[id="/lessons/` + lesson.Name + `"] `
		book.Want(200, chapter+"h1", lesson.Title).Has(1, `[id="/lessons"] .lessons [href="#/lessons/`+lesson.Name+`"]`)
		unaided := book.Find(chapter + `[id$="~three-games"], ` + chapter + `[id$="~champion"]`).Length()
		book.Has(len(Exercises(lesson))-unaided, chapter+"details .why")
	}
	book.Has(1, `[id="/card"] .strategy`).Has(1, `[id="/lessons/five-by-five~cut"] > .note`)
	Equal(t, strings.Count(book.Body, "-->"), 1) // another would end the comment that hides the book from a script
	ids := map[string]bool{}
	for _, element := range book.Find("[id]").EachIter() {
		id := element.AttrOr("id", "")
		Equal(t, ids[id], false)
		ids[id] = true
	}
	for link := range strings.FieldsSeq(book.Attrs("a:not([data-scripted]):not([data-act]):not([data-deal])", "href")) {
		if !ids[strings.TrimPrefix(link, "#")] {
			t.Errorf("with no script, %s leads nowhere", link)
		}
	}
}

type packedPage struct {
	HTML     string
	Variants []string
	Deals    map[string][]struct {
		Key     string
		Variant int
	}
	Puzzles []string
}

// pages returns the file's, each with its markup, by its link.
func pages(t *testing.T) map[string]packedPage {
	file, found := NewSite(t).Get("/en/tactix.html"), map[string]packedPage{}
	for name, pack := range Unpack(t, file.Find("body")) {
		name, isPage := strings.CutPrefix(name, "page:")
		if !isPage {
			continue
		}
		var p packedPage
		Check(t, json.Unmarshal(pack, &p))
		if chapter := file.Find(`.chapter[id="/` + name + `"]`); chapter.Length() > 0 {
			Equal(t, p.HTML, "") // nothing is in the file twice
			p.HTML = strings.ReplaceAll(Must(chapter.Html()), ` id="/`+name+"~", ` id="`)
		}
		found["#/"+name] = p
	}
	return found
}

func TestNoLinkInTheFileIsDead(t *testing.T) {
	all, places, links, toVariants := pages(t), map[string]bool{"#/lookup": true, "#/puzzles": true}, map[string]bool{}, 0
	for name, p := range all {
		page := parse(p.HTML + strings.Join(p.Variants, ""))
		places[name] = true
		for _, element := range page.Find("[id]").EachIter() {
			places[name+"~"+element.AttrOr("id", "")] = true
		}
		for _, a := range page.Find("a[href]").EachIter() {
			links[a.AttrOr("href", "")] = true
			if deal, deals := a.Attr("data-deal"); deals && len(p.Puzzles)+len(p.Deals[deal]) == 0 {
				t.Errorf("%s has no deals for %s", name, deal)
			}
			if place, leads := a.Attr("data-variant"); leads {
				region, _, _ := strings.Cut(p.Variants[Must(strconv.Atoi(place))], ">")
				Holds(t, region, ` id="`+a.Closest("[data-swap]").AttrOr("id", "")+`"`)
				toVariants++
			}
		}
		const needsServer = "form[action], [data-server], .share:not(#progress *), [type=hidden], .row > a[data-act]"
		Equal(t, page.Find(needsServer).Length(), 0)
	}
	Equal(t, toVariants > 0, true)
	for link := range links {
		name, _, _ := strings.Cut(link, "?") // the script reads the query
		if strings.Contains(link, "&for=") {
			link, _, _ = strings.Cut(link, "&") // and who gets some sheets
		}
		if !places[link] && !places[name] {
			t.Errorf("%s leads nowhere in the file", link)
		}
	}
	for _, name := range []string{"class-proof", "worksheet?lesson=nim", "worksheet?quiz=4"} {
		Equal(t, links["#/"+name], true)
	}
}

func TestAHandHasEachVariantUnderItsKey(t *testing.T) {
	all := pages(t)
	drill := all["#/lessons/pictures"]
	Equal(t, len(all["#/puzzles?level=3"].Puzzles), 100)
	Equal(t, len(drill.Deals), 1)
	for _, choices := range drill.Deals {
		for _, dealt := range choices {
			Holds(t, drill.Variants[dealt.Variant], `data-key="`+dealt.Key+`"`)
		}
	}
}
