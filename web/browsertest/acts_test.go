package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/web/webtest"
)

// A pupil goes to pages by their names on the site, or in the take-home file.
type pupil struct {
	browser
	inFile bool
}

func asPupilOfBoth(t *testing.T, test func(p pupil)) {
	for name, inFile := range map[string]bool{"site": false, "file": true} {
		t.Run(name, func(t *testing.T) { test(pupil{newWindow(t), inFile}) })
	}
}

func (p pupil) goTo(name string) {
	p.Helper()
	p.navigate("about:blank")
	if p.inFile {
		p.openFile("en", "#/"+strings.Replace(name, "#", "~", 1))
	} else {
		p.arrive("/en/" + name)
	}
}

func (p pupil) goOn() {
	p.Helper()
	p.goTo("lessons")
	href := p.eval(`document.querySelector(".go-on").getAttribute("href")`)
	p.goTo(strings.Replace(strings.TrimPrefix(strings.TrimPrefix(href, "#/"), "/en/"), "~", "#", 1))
}

func (p pupil) stored() string { return p.eval(`JSON.stringify({...localStorage})`) }

func (p pupil) playToTheEnd(id string) {
	p.Helper()
	for p.count(id+" .table input.p") != "0" {
		p.click(id+" .table input.p", id+" [value=move]")
		p.waitFor(`!document.querySelector("[aria-busy]")`)
	}
}

const skip = "[data-current-wait] [data-steps=next]"

func TestBrowserBringsWorkBackFromAnyTab(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.goTo("lessons/rules")
		p.playToTheEnd("#try")
		p.click(".guess summary")
		p.finishGame("#row", game.TacTix, game.Misere)
		other := pupil{p.newTab(), p.inFile}
		other.goTo("lessons")
		other.click("[data-forget]")
		cleared := other.stored()
		p.waitFor(`document.querySelector("#s1[data-waiting]") && !document.querySelector(".guess [open], [data-done]")`)
		Equal(p, p.stored(), cleared)

		p.click(skip)
		other.waitFor(`!document.querySelector("[data-forget]").disabled`)
		other.click("[data-recall]")
		p.waitFor(`document.querySelector(".guess [open]") && document.querySelector("#row:not([data-waiting]) [data-done]")`)
	})
}

func TestBrowserWritesNothingForAVisit(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.goTo("lessons/lone-pieces")
		p.click(skip)
		p.goTo("play")
		p.click("#game .table input.p", "#game [value=move]")
		p.waitFor(`localStorage["tactix-record"].includes("move=a1")`)
		before := p.stored()
		for _, name := range []string{
			"lessons/nim#s2", "lessons/roots", "lessons/pictures#drill", "lessons/rules?ex=row&move=a1", "puzzles",
			"puzzles?level=1&ask=find&pos=1111/0000/0000/0000&move=a1", "play?pos=111&opponent=human&move=a1&move=b1-c1",
		} {
			p.goTo(name)
			Equal(p, name+p.stored(), name+before)
		}
		p.click("[data-act=undo]") // in the friend's game
		Equal(p, p.stored(), before)
		p.goTo("play?opponent=human&move=a1&move=b2&at=1")
		p.click("#game [value=move]", "[data-act=redo]") // with nothing selected, it is refused
		p.waitFor(`document.querySelectorAll("#game .table .p").length === 14`)
		Equal(p, p.stored(), before)

		p.goTo("lessons/nim#s2")
		p.showing("#s2", true, "by a link")
		p.goTo("lessons/nim")
		p.showing("#s2", false, "at the next visit")
		p.goTo("play")
		Equal(p, p.count(".unfinished a")+p.count(".news a"), "10")
		p.goTo("play?pos=1111&opponent=human")
		p.click("#game .table input.p", "#game [value=move]")
		p.waitFor(`localStorage["tactix-record"].includes("pos=1111&")`)
	})
}

func TestBrowserGoesOnWithWhatIsNotDone(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		landsOn := func(selector string) {
			p.Helper()
			before := p.stored()
			p.goOn()
			p.waitFor(fmt.Sprintf(`Math.abs(document.querySelector(%q)?.getBoundingClientRect().top) < 99`, selector))
			Equal(p, p.stored(), before)
		}
		p.goTo("lessons/shapes-are-heaps")
		p.sees("h1", "Shapes")
		Holds(p, p.text("[data-current-wait]"), "all five")
		p.click("#weigh .sides > :nth-child(4)")
		p.finishGame("#weigh", game.TacTix, game.Normal)
		landsOn(`#weigh[data-key="ell"]`)

		p.goTo("lessons/pictures")
		for _, id := range []string{"#first-three", "#next-three", "#revenge"} {
			p.finishGame(id, game.TacTix, game.Misere)
		}
		p.finishGame("#drill", game.TacTix, game.Misere)
		landsOn(`#drill[data-key="2"]`)

		p.goTo("lessons/rules#row")
		for _, id := range []string{"#row", "#hole"} {
			p.finishGame(id, game.TacTix, game.Misere)
		}
		p.goOn()
		p.sees("#first-game > :first-child", "")

		p.goTo("lessons/five-by-five")
		p.click(".guess summary")
		p.goOn()
		Holds(p, p.text("h1"), "Five by five")
		p.click(`[data-answers="five-by-five/guess-1"] summary`)
		p.goTo("lessons")
		Equal(p, p.eval(`[...document.querySelectorAll(".finished:not([hidden])")].map((e) => e.dataset.finishes).join()`),
			"five-by-five") // this table cannot play its games
	})
}

func TestBrowserLeavesANewerRecordWhole(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.goTo("lessons")
		p.eval(`localStorage["tactix-record"] = '{"version": 99, "ticks": ["rules/row"], "more": 1}'`)
		before := p.stored()
		p.goTo("lessons/rules")
		p.finishGame("#hole", game.TacTix, game.Misere)
		Equal(p, p.count(".done[data-done]"), "2")
		Equal(p, p.stored(), before)
		p.eval(`sessionStorage.clear()`)
		p.click(".guess summary")
		p.waitFor(`document.getElementById("notice").textContent.includes("newer version")`)
	})
}

func TestBrowserCountsAToldOrWrongSideAsAMiss(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		tally := func() string {
			return p.eval(`[...document.querySelectorAll("[data-tally]")].map((e) => e.textContent).join("")`)
		}
		p.goTo("puzzles?level=1&ask=side&pos=1100/1100/0000/0000")
		p.click(".hint > summary")
		Equal(p, tally(), "000")
		p.click(".hint > .hint > summary")
		p.finishGame("#puzzle", game.TacTix, game.Misere)
		Equal(p, tally(), "001")

		p.goTo("puzzles?level=1&ask=side&pos=1100/0000/0011/0000")
		p.click(`[data-act="side:me"]`)
		Equal(p, tally(), "001") // it must not tell
		p.goTo("puzzles?level=2")
		p.goTo("puzzles?level=1")
		Equal(p, tally(), "002")
	})
}

func TestBrowserLandsOnEachWordOfTheGlossary(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.goTo("lessons/swerve#word-counterexample")
		p.sees("#word-counterexample", "one case in which a claim fails")
	})
}

func TestBrowserKeepsAQuizThroughAMoveWithNoScript(t *testing.T) {
	b := newBrowser(t).withScripts(false)
	b.open("/en/lessons/who-wins")
	b.answer("#tree")
	b.take("#five", "b1")
	b.press("#zigzag", `a[href*="first=computer"]`)
	b.showing("#tree .praise", true, "after moves in other exercises")
}

func TestBrowserShowsTheSheetOfItsAddressAfterBack(t *testing.T) {
	b := newWindow(t)
	for _, c := range []struct{ path, menu, value string }{
		{"worksheet", "[name=level]", "3"},
		{"worksheet?lesson=nim", "[name=lesson]", "copycat"},
		{"class-proof", "[name=pupils]", "12"},
	} {
		b.open("/en/" + c.path)
		first := b.text(".sheet") + b.eval("location.href")
		b.choose(c.menu, c.value)
		b.leaving(func() { b.tap("form:has(" + c.menu + ") button") })
		b.leaving(func() { b.eval("history.back()") })
		b.showing(".sheet", true, "after Back")
		b.eval(`void (window.print = () => (window.printed = true))`)
		b.tap("[data-print]")
		b.waitFor("window.printed")
		Equal(t, b.text(".sheet")+b.eval("location.href"), first)
	}
}
