package web_test

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var (
	languages = Must(data.Load(data.Files))
	english   = data.Match(languages, "en")
	persian   = data.Match(languages, "fa")
)

// An exercise is what a lesson's file says of one.
type exercise struct {
	kind, id string
	start    game.Position
	rule     game.Rule
}

func exercises(lesson *data.Lesson) (found []exercise) {
	for _, p := range lesson.Passages {
		if p.Fence == nil {
			continue
		}
		keys := map[string]string{"game": "tactix"}
		switch p.Fence.Kind {
		case "squares":
			keys = map[string]string{"game": "queen", "pos": game.Queen.Start().String()}
		case "bundles":
			keys["game"] = "nim"
		}
		for _, f := range p.Fence.Fields {
			keys[f.Key] = f.Value
		}
		if keys["why"] != "" && keys["pos"] == "" {
			found = append(found, exercise{kind: p.Fence.Kind, id: keys["id"]}) // it has a shelf of positions
		} else if keys["why"] != "" {
			kind := Must(game.ParseKind(keys["game"]))
			rule := Must(game.ParseRule(cmp.Or(keys["rule"], kind.DefaultRule().String())))
			found = append(found, exercise{p.Fence.Kind, keys["id"], Must(notation.Parse(kind, keys["pos"])), rule})
		}
	}
	return found
}

func TestLessonsLeadOnAndHideTheirAnswers(t *testing.T) {
	s := newSite(t)
	for _, l := range languages {
		p := s.get("/" + l.Code + "/").click(".lessons a")
		for _, lesson := range l.Lessons {
			p.want(200, "h1", lesson.Title)
			p.has(len(exercises(lesson)), "[data-tick]")
			p.has(0, ".exercise > .why, details[open] .why")
			p.has(len(exercises(lesson))-p.Find(".victory").Length(), "details .why")
			equal(t, strings.ReplaceAll(p.attrs(".contents a", "href"), "#", ""), p.attrs("article > h2", "id"))
			p = p.click("[rel=next]")
		}
	}
	s.get("/en/lessons/chess").want(404)
	s.get("/en/lessons/rules?ex=chess").want(400, ".problem", "chess")
}

func TestEveryWinningMoveIsRightAndEveryOtherIsRefuted(t *testing.T) {
	s := newSite(t)
	for _, lesson := range english.Lessons {
		for _, b := range exercises(lesson) {
			if b.kind != "find" {
				continue
			}
			for _, m := range Must(s.db.Rank(b.start, b.rule)).Moves {
				p := s.get("/en/lessons/" + lesson.Name + "?ex=" + b.id + "&move=" + m.String()).want(200)
				equal(t, p.attrs("[data-solved]", "id") == b.id, m.Win)
				equal(t, p.Find(".exercise > .why").Length() == 1, m.Win)
				equal(t, strings.Contains(p.text("#"+b.id+" .news"), "the computer answers"), !m.Win && !m.After.Empty())
			}
		}
	}
}

func TestFirstOrSecond(t *testing.T) {
	s := newSite(t)
	const path = "/en/lessons/who-wins?ex=dominoes"
	equal(t, s.hop(path+"&first=me&square=a1").want(303).Header.Get("Location"), path+"&first=me&move=a1#dominoes")
	s.get(path+"&first=me&move=a1&move=a3-b3&move=b1").want(200, "#dominoes .news", "Choose the other")
	s.get(path+"&first=computer&move=a1&move=a3&move=b1&move=b3").want(200, "#dominoes .turn", "slipped", ".slip", "a3-b3 would have kept it")
	s.get(path+"&first=computer&move=a1&move=a3-b3").want(200, "[data-solved] .why", "Two dominoes")
	// An address can make Expert blunder, but that solves nothing.
	equal(t, s.get(path+"&first=me&move=a1-b1&move=a3-b3").Find("[data-solved]").Length(), 0)
}

func TestALessonsAddressHoldsEveryExercise(t *testing.T) {
	s := newSite(t)
	p := s.get("/en/lessons/rules?move=a1-b1&move=c1&ex=row").submit("#hole [value=move]", nil)
	p = s.get(p.address() + "&square=a1&square=b1")
	equal(t, p.address(), "/en/lessons/rules?ex=row&move=a1-b1&move=c1&ex=hole&move=a1-b1&move=d1")
	equal(t, p.attrs("[data-solved]", "id"), "row hole")
	equal(t, p.click("#row [data-push]").attrs("[data-solved]", "id"), "hole")
}

func TestTheAnswerPicturesTheMoveThatItExplains(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct{ lesson, id, marked string }{
		{"copycat", "centre", "b2"}, {"copycat", "top-row", "a4, b4, c4, d4"}, {"rows-as-heaps", "almost-elbows", "c1"},
	} {
		lesson := s.get("/en/lessons/" + c.lesson)
		holds(t, lesson.attrs("#"+c.id+" .why .board", "aria-label"), "Marked: "+c.marked+".")
		number := lesson.Find("[data-tick]").IndexOfSelection(lesson.Find("#" + c.id + " [data-tick]"))
		squares := s.get("/en/worksheet?lesson=" + c.lesson).Find(".key > ol > li").Eq(number).Find(".board").First()
		cols := Must(strconv.Atoi(squares.AttrOr("data-cols", "")))
		var marked []string
		for _, piece := range squares.Find(".m").EachIter() {
			marked = append(marked, game.Square{Row: piece.Index() / cols, Col: piece.Index() % cols}.String())
		}
		equal(t, strings.Join(marked, ", "), c.marked)
	}
	s.get("/en/lessons/rules?ex=row&move=b1-c1").want(200, "#row .aside", "taking b1-c1 wins too. The picture shows a1-b1")
	s.get("/en/lessons/rules?ex=row&move=a1-b1").has(0, ".aside")
}

func TestMarkingTheQueensSquares(t *testing.T) {
	lesson := newSite(t).get("/en/lessons/queens-home")
	mark := func(squares string) page {
		return lesson.submit("[value=check]", url.Values{"square": strings.Fields(squares)})
	}
	mark("0,0 1,2").want(200, ".verdict", "5 more to find")
	equal(t, mark("0,0 2,2").want(200, ".verdict", "2,2 is not a losing square: from there the queen can go to 0,0").attrs("#map [checked]", "value"), "2,2 0,0")
	mark("0,0 1,2 2,1 3,5 5,3 4,7 7,4").want(200, "#map[data-solved] .verdict", "Well done")
}

func TestBrowserFinishesEachKindOfExercise(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		b.open("/fa/lessons/who-wins")
		b.tap("#five summary")
		b.play("#five", Must(Board("111/110").Select(game.Square{Col: 1})))
		equal(b, b.text("#five .turn strong"), persian.S("grade.wrong"))
		equal(b, b.count("#five .hint[open]") == "1", scripts)
		b.press("#five", "[data-push]")
		b.play("#five", Must(Board("111/110").Select(game.Square{Col: 2})))
		equal(b, b.count("#five[data-solved] > .why"), "1")

		b.press("#zigzag", `a[href*="first=computer"]`)
		b.playOut("#zigzag", game.Misere)
		equal(b, b.count("#zigzag[data-solved] > .why"), "1")
		equal(b, b.count("[data-solved]"), "2") // one exercise has not reset the other
		if scripts {
			b.open("/en/lessons")
			b.waitFor(`document.querySelectorAll("[data-done]").length === 2`)
			b.tap("[data-forget]")
			b.do(chromedp.Reload())
			equal(b, b.count("[data-done]"), "0")
			equal(b, b.eval("localStorage.length"), "0")
		}

		b.open("/en/lessons/queens-home")
		for square := range strings.FieldsSeq("0,0 1,2 2,1 3,5 5,3 4,7 7,4") {
			b.tap(`#map [value="` + square + `"]`)
		}
		b.press("#map", "[value=check]")
		equal(b, b.count("#map[data-solved]"), "1")
	})
}
