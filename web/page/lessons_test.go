package page_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestTheMainPathEndsInBeatingExpert(t *testing.T) {
	s := NewSite(t)
	Equal(t, strings.ReplaceAll(s.Get("/en/lessons").Attrs("ol.lessons a", "href"), "/en/lessons/", ""),
		"rules who-wins lone-pieces copycat swerve nim twist shapes-are-heaps traps pictures beat-expert roots")
	s.Get("/en/lessons/roots").Want(200, "article > header .label", "Lesson 12 of 12", "[rel=next]", "Side path")
	sidePath := s.Get("/en/lessons/computer").Want(200, "article > header .label", "Side path")
	Equal(t, sidePath.Attrs("[rel=prev]", "href"), "/en/lessons")
}

func TestQuizzesMarkTheRightAnswers(t *testing.T) {
	s := NewSite(t)
	for id, c := range map[string]struct{ lesson, want string }{
		"tree":    {"who-wins", "loses wins wins wins wins"},
		"bundles": {"nim", "2 1 4 1 4 2 1 all paired all paired one left over"},
		"table":   {"computer", "wins wins loses"},
	} {
		right := s.Get("/en/lessons/" + c.lesson).Find("#" + id + " [data-right] + span").Text()
		Equal(t, strings.Join(strings.Fields(strings.ReplaceAll(right, "Right", " ")), " "), c.want)
		sheet := s.Get("/en/worksheet?lesson=" + c.lesson).Want(200)
		sheet.Has(1, ".printed-quiz")
		sheet.Has(0, ".sheet input")
	}
}

func TestLessonsLeadOnAndHideTheirAnswers(t *testing.T) {
	s := NewSite(t)
	for _, l := range Languages {
		p := s.Get("/" + l.Code + "/lessons").Click(".lessons a")
		for _, lesson := range l.Lessons {
			p.Want(200, "h1", lesson.Title)
			p.Has(len(Exercises(lesson)), "[data-tick]")
			p.Has(0, ".exercise > .why, details[open] .why")
			p.Has(len(Exercises(lesson))-p.Find("#three-games, #champion").Length(), "details .why")
			Equal(t, p.Attrs("article > h2", "id"), strings.Join(lesson.Sections, " "))
			p = p.Click("[rel=next]")
		}
	}
	s.Get("/en/lessons/chess").Want(404)
}

func TestEveryWinningMoveIsRightAndEveryOtherIsRefuted(t *testing.T) {
	s := NewSite(t)
	for _, lesson := range English.Lessons {
		for _, b := range Exercises(lesson) {
			if b.Kind != "find" {
				continue
			}
			for _, m := range Must(s.DB.Rank(b.Start, b.Rule)).Moves {
				p := s.Get("/en/lessons/" + lesson.Name + "?ex=" + b.ID + "&move=" + m.String()).Want(200)
				Equal(t, p.Attrs("[data-solved]", "id") == b.ID, m.Win)
				Equal(t, p.Find(".exercise > .why").Length() == 1, m.Win)
				Equal(t, strings.Contains(p.Text("#"+b.ID+" .news"), "the computer answers"), !m.Win && !m.After.Empty())
			}
		}
	}
}

func TestFirstOrSecond(t *testing.T) {
	s := NewSite(t)
	const path = "/en/lessons/who-wins?ex=dominoes"
	Equal(t, s.Hop(path+"&first=me&square=a1").Want(303).Header.Get("Location"), path+"&first=me&move=a1#dominoes")
	s.Get(path+"&first=me&move=a1&move=a3-b3&move=b1").Want(200, "#dominoes .news", "Choose the other")
	s.Get(path+"&first=computer&move=a1&move=a3&move=b1&move=b3").
		Want(200, "#dominoes .turn", "slipped", ".slip", "a3-b3 would have kept it")
	s.Get(path+"&first=computer&move=a1&move=a3-b3").Want(200, "[data-solved] .why", "Two dominoes")
	// An address can make Expert blunder, but that solves nothing.
	Equal(t, s.Get(path+"&first=me&move=a1-b1&move=a3-b3").Find("[data-solved]").Length(), 0)
}

func TestALessonsAddressHoldsEveryExercise(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/lessons/rules?move=a1-b1&move=c1&ex=row").Submit("#hole [value=move]", nil)
	p = s.Get(p.Address() + "&square=a1&square=b1")
	Equal(t, p.Address(), "/en/lessons/rules?ex=row&move=a1-b1&move=c1&ex=hole&move=a1-b1&move=d1")
	Equal(t, p.Attrs("[data-solved]", "id"), "row hole")
	Equal(t, p.Click("#row [data-push]").Attrs("[data-solved]", "id"), "hole")
}

func TestTheAnswerPicturesTheMoveThatItExplains(t *testing.T) {
	s := NewSite(t)
	for _, c := range []struct{ lesson, id, marked string }{
		{"practice", "centre", "b2"}, {"practice", "top-row", "a4, b4, c4, d4"}, {"rows-as-heaps", "almost-elbows", "c1"},
	} {
		lesson := s.Get("/en/lessons/" + c.lesson)
		Holds(t, lesson.Attrs("#"+c.id+" .why .board", "aria-label"), "To take: "+c.marked+".")
		number := lesson.Find("[data-tick]").IndexOfSelection(lesson.Find("#" + c.id + " [data-tick]"))
		squares := s.Get("/en/worksheet?lesson=" + c.lesson).Find(".key > ol > li").Eq(number).Find(".board").First()
		Holds(t, squares.AttrOr("aria-label", ""), "To take: "+c.marked+".")
	}
	s.Get("/en/lessons/rules?ex=row&move=b1-c1").Want(200, "#row .aside", "taking b1-c1 wins too. The picture shows a1-b1")
	s.Get("/en/lessons/rules?ex=row&move=a1-b1").Has(0, ".aside")
}

func TestMarkingTheQueensSquares(t *testing.T) {
	lesson := NewSite(t).Get("/en/lessons/queens-home")
	mark := func(squares string) Page {
		return lesson.Submit("[value=check]", url.Values{"square": strings.Fields(squares)})
	}
	mark("0,0 1,2").Want(200, ".verdict", "5 more to find")
	wrong := mark("0,0 2,2").Want(200, ".verdict", "2,2 is not a losing square: from there the queen can go to 0,0")
	Equal(t, wrong.Attrs("#map [checked]", "value"), "2,2 0,0")
	mark("0,0 1,2 2,1 3,5 5,3 4,7 7,4").Want(200, "#map[data-solved] .verdict", "Well done")
}

func TestTheScriptGetsOneRegionOfALesson(t *testing.T) {
	s := NewSite(t)
	for _, address := range []string{"/en/lessons/who-wins?ex=zigzag&first=me&ex=five&move=c1&move=b2", "/fa/lessons/pictures"} {
		whole := s.Get(address)
		for _, region := range whole.Find("[data-swap]").EachIter() {
			id := region.AttrOr("id", "")
			only := s.Get(address, "Tactix-Region", id).Want(200, "title", whole.Text("title"))
			only.Has(1, "main > *").Has(1, "#notice")
			Equal(t, Must(goquery.OuterHtml(only.Find("#"+id))), Must(goquery.OuterHtml(region)))
			Equal(t, only.Header.Get("Cache-Control"), "no-store")
		}
		Equal(t, s.Get(address, "Tactix-Region", "unknown").Body, whole.Body)
	}
}

func TestOnlyPiecesToTakeHaveTheRing(t *testing.T) {
	s := NewSite(t)
	s.Get("/en/").Has(5, ".rules .lifted").Has(0, ".rules .m")
	s.Get("/en/lessons/rules").Has(12, ".diagram .lifted").Has(0, ".diagram .m")
	s.Get("/en/lessons/copycat").Has(3, ".half-turn .m").Has(3, ".half-turn .board:first-child .m")
	s.Get("/en/lookup?game=queen&pos=4,6").Has(1, ".table [data-queens] .m").Has(0, ".aim")
}

func TestEachWordOfTheGlossaryLeadsToItsParagraph(t *testing.T) {
	s := NewSite(t)
	for _, l := range Languages {
		lessons := "/" + l.Code + "/lessons/"
		for _, link := range s.Get(lessons + "glossary").Find("article li a").EachIter() {
			name, id, _ := strings.Cut(link.AttrOr("href", ""), "#")
			s.Get(lessons+name).Has(1, "p#"+id)
		}
	}
}
