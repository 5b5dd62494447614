package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// showing checks whether an element takes up room on the page.
func (b browser) showing(selector string, want bool, when string) {
	b.Helper()
	if got := b.eval("document.querySelector(%q).offsetHeight > 0", selector); got != fmt.Sprint(want) {
		b.Errorf("%s: %s is shown: %s, want %t", when, selector, got, want)
	}
}

// answer taps each right answer of a quiz that is not chosen yet.
func (b browser) answer(quiz string) {
	b.Helper()
	for open := quiz + " [data-right]:not(:checked)"; b.count(open) != "0"; {
		before := b.count(open)
		b.tap(open)
		if b.count(open) == before {
			b.Fatalf("a tap does not choose %s", open)
		}
	}
}

func TestTheMainPathEndsInBeatingExpert(t *testing.T) {
	s := newSite(t)
	equal(t, strings.ReplaceAll(s.get("/en/lessons").attrs("[data-main-path] a", "href"), "/en/lessons/", ""),
		"rules who-wins lone-pieces copycat nim shapes-are-heaps beat-expert")
	s.get("/en/lessons/beat-expert").want(200, "article > header .label", "Lesson 7 of 7", "[rel=next]", "Side path")
	equal(t, s.get("/en/lessons/computer").want(200, "article > header .label", "Side path").attrs("[rel=prev]", "href"), "/en/lessons")
	moved := s.get("/en/lessons/rows-as-heaps?ex=elbows&first=me").want(200)
	equal(t, moved.Request.URL.Path+" "+moved.attrs("#elbows [data-tick]", "data-tick"), "/en/lessons/copycat rows-as-heaps/elbows")
}

func TestBrowserOpensALessonAStepAtATime(t *testing.T) {
	b := newBrowser(newSite(t), true)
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
	b.showing("#s1", true, "after one skip")
	b.showing("#s2", false, "after one skip")
	b.tap("[data-current-wait] [data-steps=all]")
	b.showing(".pager", true, "after showing all")
}

func TestBrowserShowsEveryStepToALinkAndOnPaper(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		for _, path := range []string{"copycat#s3", "nim?ex=twist"} {
			b.arrive("/en/lessons/" + path)
			b.showing(".pager", true, path)
		}
		b.arrive("/en/lessons/who-wins")
		b.tap(`.contents [href="#s2"]`)
		b.showing(".pager", true, "after a chip of the contents")
		b.waitFor(`Math.abs(document.getElementById("s2").getBoundingClientRect().top) < 50`)

		b.arrive("/en/lessons/lone-pieces")
		b.showing("#two-runs", !scripts, "on the screen")
		b.showing("[data-wait]", scripts, "on the screen")
		Must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}))
		b.showing("#two-runs", true, "on paper")
		b.showing("[data-wait]", false, "on paper")
	})
}

func TestQuizzesMarkTheRightAnswers(t *testing.T) {
	s := newSite(t)
	for id, c := range map[string]struct{ lesson, want string }{
		"tree":    {"who-wins", "loses wins wins wins wins"},
		"bundles": {"nim", "2 1 4 1 4 2 1 all paired all paired one left over"},
		"table":   {"computer", "wins wins loses"},
	} {
		right := s.get("/en/lessons/" + c.lesson).Find("#" + id + " [data-right] + span").Text()
		equal(t, strings.Join(strings.Fields(strings.ReplaceAll(right, "Right", " ")), " "), c.want)
		sheet := s.get("/en/worksheet?lesson=" + c.lesson).want(200)
		sheet.has(1, ".printed-quiz")
		sheet.has(0, ".sheet input")
	}
}

func TestBrowserFinishesEachQuiz(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		for lesson, quiz := range map[string]string{"who-wins": "#tree", "nim": "#bundles", "computer": "#table"} {
			b.open("/fa/lessons/" + lesson)
			sign := func() string {
				return b.eval(`getComputedStyle(document.querySelector(%q), "::after").content`, quiz+" :checked + span")
			}
			wrong := quiz + " [type=radio]:not([data-right])"
			b.tap(wrong)
			equal(b, quiz+sign(), quiz+`"✗"`)
			b.showing(quiz+" .done", false, "after a wrong answer")
			b.answer(quiz)
			equal(b, quiz+sign(), quiz+`"✓"`)
			if !scripts {
				continue
			}
			b.showing(quiz+" .done", true, "when all is right")
			b.leaving(func() { b.tap("#languages a") })
			b.showing(quiz+" .praise", true, "in English")
			b.tap(wrong)
			b.showing(quiz+" .praise", false, "after a change of mind")
		}
	})
}

func TestBrowserCollectsAndSaysWhereToGoOn(t *testing.T) {
	b := newBrowser(newSite(t), true)
	goesOnTo := func(lesson string) {
		b.Helper()
		b.arrive("/en/")
		equal(t, b.eval(`document.querySelector("[data-go-on]").pathname`), "/en/lessons/"+lesson)
	}
	goesOnTo("rules")
	b.open("/en/lessons/rules")
	b.take("#row", "a1 b1")
	b.take("#hole", "a1 b1")
	b.take("#hook", "a1 b1 c1")
	goesOnTo("who-wins")
	equal(t, b.text("[data-go-on] span"), "Who wins?")

	b.open("/en/lessons/who-wins")
	b.showing("#collection .board", false, "before any proof")
	b.answer("#tree")
	b.open("/fa/lessons/copycat")
	b.showing("#collection .board", true, "in a later lesson")
	equal(t, b.count("#collection [data-done]"), "2")
}
