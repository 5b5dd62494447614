package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

// pickAnswer taps an answer of a quiz. With no script, that loads a page.
func (b browser) pickAnswer(input string) {
	b.Helper()
	if b.scripts {
		b.tap(input)
		return
	}
	b.leaving(func() { b.tap(input + " ~ noscript a") })
}

// answer taps each right answer of a quiz that is not chosen yet.
func (b browser) answer(quiz string) {
	b.Helper()
	for open := quiz + " [data-right]:not(:checked)"; b.count(open) != "0"; {
		before := b.count(open)
		b.pickAnswer(open)
		if b.count(open) == before {
			b.Fatalf("a tap does not choose %s", open)
		}
	}
}

func TestBrowserOpensALessonAStepAtATime(t *testing.T) {
	b := newBrowser(t)
	b.arrive("/en/lessons/rules")
	b.showing("#s1", false, "at first")
	for b.count("#try .table input.p") != "0" {
		b.play("#try", b.position("#try").Moves()[0])
	}
	b.showing("#s1", true, "after the game")
	b.showing("#s2", false, "before the guess")
	b.spot(".guess summary")
	b.stays(".guess summary", func() {
		b.tap(".guess summary")
		b.waitFor(`document.getElementById("s2").offsetHeight`)
	})
	b.reload()
	b.showing("#s2", true, "after a reload")
	b.showing("#s3", false, "after a reload")
	b.leaving(func() { b.tap("#languages a") })
	b.showing("#s2", true, "in Persian")
	b.showing("#s3", false, "in Persian")
	b.tap("[data-current-wait] [data-steps=next]")
	b.showing(".pager", true, "after skipping the last step")

	b.arrive("/en/lessons/nim")
	b.tap("[data-current-wait] [data-steps=next]")
	b.showing("#s2", true, "after one skip")
	b.showing("#bundles", false, "after one skip")
	b.tap("[data-current-wait] [data-steps=all]")
	b.showing(".pager", true, "after showing all")
}

func TestBrowserShowsEveryStepToALinkAndOnPaper(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		for _, path := range []string{"swerve#s2", "nim?ex=large"} {
			b.arrive("/en/lessons/" + path)
			b.showing(".pager", true, path)
		}
		b.arrive("/en/lessons/who-wins")
		b.eval(`location.hash = "s2"`)
		b.waitFor(`Math.abs(document.getElementById("s2").getBoundingClientRect().top) < 50`)
		b.showing(".pager", true, "after a link within the page")

		b.arrive("/en/lessons/lone-pieces")
		b.showing("#domino-and-three", !scripts, "on the screen")
		b.showing(".wait", scripts, "on the screen")
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		b.showing("#domino-and-three", true, "on paper")
		b.showing(".wait", false, "on paper")
	})
}

func TestBrowserFinishesEachQuiz(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		for lesson, quiz := range map[string]string{"who-wins": "#tree", "nim": "#bundles", "computer": "#table"} {
			b.open("/fa/lessons/" + lesson)
			sign := func() string {
				return b.eval(`getComputedStyle(document.querySelector(%q), "::after").content`, quiz+" :checked + span")
			}
			wrong := quiz + " [type=radio]:not([data-right])"
			b.pickAnswer(wrong)
			Equal(b, quiz+sign(), quiz+`"✗"`)
			b.showing(quiz+" .done", false, "after a wrong answer")
			b.answer(quiz)
			Equal(b, quiz+sign(), quiz+`"✓"`)
			b.showing(quiz+" .done", true, "when all is right")
			b.showing(quiz+" .praise", true, "when all is right")
			if !scripts {
				continue
			}
			b.leaving(func() { b.tap("#languages a") })
			b.showing(quiz+" .praise", true, "in English")
			b.tap(wrong)
			b.showing(quiz+" .praise", false, "after a change of mind")
		}
	})
}

func TestBrowserCollectsAndSaysWhereToGoOn(t *testing.T) {
	b := newBrowser(t)
	goesOnTo := func(lesson string) {
		b.Helper()
		b.arrive("/en/")
		Equal(t, b.eval(`document.querySelector(".go-on").pathname`), "/en/lessons/"+lesson)
	}
	goesOnTo("rules")
	b.open("/en/lessons/rules")
	b.take("#row", "a1 b1")
	b.take("#hole", "a1 b1")
	goesOnTo("rules") // to its closing game
	Equal(t, b.text(".go-on span"), "The rules")

	b.open("/en/lessons/who-wins")
	b.showing("#collection .board", false, "before any proof")
	b.answer("#tree")
	b.open("/fa/lessons/practice")
	b.showing("#collection .board", true, "in a later lesson")
	Equal(t, b.count("#collection [data-done]"), "2")
}

func TestBrowserFinishesEachKindOfExercise(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		b.open("/fa/lessons/who-wins")
		b.tap("#five summary")
		b.play("#five", Must(Board("111/110").Select(game.Square{Col: 1})))
		Equal(b, b.text("#five .turn strong"), Persian.S("grade.wrong"))
		Equal(b, b.count("#five .hint[open]") == "1", scripts)
		b.press("#five", "[data-push]")
		b.play("#five", Must(Board("111/110").Select(game.Square{Col: 2})))
		Equal(b, b.count("#five[data-solved] > .why"), "1")

		b.press("#zigzag", `a[href*="first=computer"]`)
		b.playOut("#zigzag", game.Misere)
		Equal(b, b.count("#zigzag[data-solved] > .why"), "1")
		Equal(b, b.count("[data-solved]"), "2") // one exercise has not reset the other
		if scripts {
			b.open("/en/lessons")
			b.waitFor(`document.querySelector("[data-dots=who-wins] [data-done]")`)
			b.tap("[data-forget]")
			b.reload()
			Equal(b, b.count("[data-done]"), "0")
		}

		b.open("/en/lessons/queens-home")
		for square := range strings.FieldsSeq("0,0 1,2 2,1 3,5 5,3 4,7 7,4") {
			b.tap(`#map [value="` + square + `"]`)
		}
		b.press("#map", "[value=check]")
		Equal(b, b.count("#map[data-solved]"), "1")
	})
}

func TestBrowserGivesTheMedalAtTheThirdWin(t *testing.T) {
	winThree := func(b browser) {
		for i := range study.MedalGames() {
			if i > 0 {
				b.click("#three-games .more > *")
			}
			b.hidden("#three-games .victory")
			b.finishGame("#three-games", game.TacTix, game.Misere)
		}
		Equal(b, b.count("#three-games .victory[data-done]"), "1")
		b.waitFor(`document.querySelector("#three-games .victory").getBoundingClientRect().bottom <= innerHeight + 1`)
		b.sees("#three-games .victory h3", "I beat Expert")
		b.hidden("#three-games .victory .champion")
		Equal(b, b.count("#three-games .done[data-done]"), "1")
	}
	site := newBrowser(t)
	site.open("/en/lessons/beat-expert#three-games")
	winThree(site)
	file := site.newTab()
	file.openFile("en", "#/lessons/beat-expert~three-games")
	winThree(file)
}

func TestBrowserCrownsWhoeverWinsEveryOpening(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/lessons/beat-expert#champion")
	b.eval(`localStorage["tactix-record"] = JSON.stringify({
		ticks: [...document.querySelectorAll("#champion .series li")].slice(1).map(e => e.dataset.itemTick),
	})`)
	b.reload()
	b.playOut("#champion", game.Misere)
	Equal(t, b.count("#champion .series [data-done]"), "11")
	Equal(t, b.count("#champion .done[data-done], .victory .champion[data-done]"), "2")
	b.hidden(".victory") // the openings do not earn the medal
}

func TestBrowserBringsAMissedHardPositionBack(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/lessons/pictures#drill")
	b.take("#drill", "a1")
	var keys []string
	for range 4 {
		b.press("#drill", "[data-deals]")
		keys = append(keys, b.eval(`document.getElementById("drill").dataset.key`))
	}
	Holds(t, " "+strings.Join(keys[1:], " ")+" ", " 1 ")
}
