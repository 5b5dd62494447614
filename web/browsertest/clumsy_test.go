package browsertest

import (
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserASecondTapUndoesNothing(t *testing.T) {
	b := newBrowser(t)
	const four = "?opponent=human&move=a1&move=b2&move=c3&move=d4"
	b.open("/en/play" + four)
	b.taps(4, "a = Undo")
	b.at(four + "&at=0")

	b.open("/en/play" + four)
	b.Wire.Holding(func() {
		x, y := b.spot("a = Undo")
		b.after(meant)
		for range 3 {
			b.tapAt(x, y, hasty)
		}
	})
	b.settle()
	b.at(four + "&at=1")

	b.open("/en/play?move=a1&move=b1")
	b.taps(2, "a = Undo")
	b.at("?move=a1&move=b1&at=0")

	b.open("/en/lessons/practice")
	b.squares("#elbow", "a1")
	b.spot("#elbow [value=move]")
	b.stays("#elbow .table .board", func() { b.taps(2, "#elbow [value=move]") })
	b.sees("#elbow .status", "Right!")
	Equal(t, b.count("#elbow .problem"), "0")

	b.spot("#two-runs .sides")
	b.stays("#two-runs .table .board", func() { b.taps(2, "#two-runs .sides a = second") })
	Equal(t, b.count("#two-runs .table .g") != "0", true)

	b.open("/en/puzzles?level=1&ask=find&pos=111")
	b.taps(2, "a = Next puzzle")
	b.back()
	b.at("?level=1&ask=find&pos=111")
}

func TestBrowserClearedTicksCanComeBackButNotByThemselves(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/lessons/rules")
	b.take("#row", "a1 b1")
	b.leaving(func() { b.tap(".top a = Lessons") })
	b.spot("[data-done]")
	ticked := b.count("[data-done]")
	b.taps(2, "[data-forget]")
	Equal(t, b.count("[data-done]"), "0")
	b.leaving(func() { b.eval("history.back()") })
	b.hidden("#row .done")
	b.reload()
	b.hidden("#row .done")
	b.leaving(func() { b.eval("history.forward()") })
	Equal(t, b.count("[data-done]"), "0")
	b.tap("[data-recall]")
	Equal(t, b.count("[data-done]"), ticked)
}

func TestBrowserShowsNoVerdictForSomethingElse(t *testing.T) {
	withAndWithoutScripts(t, func(b browser, _ bool) {
		b.open("/en/lookup?pos=110/000")
		b.press("#lookup", "[value=a1]")
		b.sees(".turn", "The player to move loses")

		b.open("/en/hypothesis?if=isolated&if=pieces:even&then=win")
		b.choose(".sentence p:nth-child(2) [name=n]", "odd")
		b.hidden(".feedback")
		b.leaving(func() { b.tap(".top a = Lessons") })
		b.leaving(func() { b.eval("history.back()") })
		if b.eval(`document.querySelectorAll("[name=n]")[1].value`) == "odd" {
			b.hidden(".feedback")
		}

		b.open("/en/lessons/queens-home?ex=map" +
			"&square=0,0&square=1,2&square=2,1&square=3,5&square=5,3&square=4,7&square=7,4#map")
		b.sees("#map .verdict", "Well done")
		b.squares("#map", "2,2")
		b.hidden("#map .verdict, #map > .why")
	})
}

func TestBrowserNeverChangesWhoPlayed(t *testing.T) {
	b := newBrowser(t)
	const lost = "?pos=111&opponent=expert&move=a1&move=b1&move=c1"
	b.open("/en/play" + lost)
	b.unfoldAll()
	b.press("#game", ".switch a = Two people")
	b.press("#game", ".switch a = Expert")
	b.sees(".turn", "Your turn")
	b.back()
	b.at(lost)
	b.spot(".status") // Back returns to the options, which are below the review
	b.sees(".turn", "The computer wins")

	b.open("/en/play?pos=111&opponent=beginner&move=a1&move=b1-c1")
	b.unfoldAll()
	b.press("#game", ".switch a = Expert")
	Equal(t, b.count(".review"), "0")

	b.open("/en/play?pos=111&opponent=expert&first=computer&move=a1-b1&move=c1")
	b.unfoldAll()
	b.press("#game", "a = New game")
	Holds(t, b.eval("location.search"), "first=computer&move=")
}

func TestBrowserKeepsALessonAsItWas(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/lessons/queens-home")
	b.press("#near", ".sides a = first")
	b.squares("#map", "0,0 1,2 2,1 3,5 5,3")
	b.tap("#map summary")
	b.tap("#map details details summary")
	asItWas := func() {
		b.Helper()
		Equal(t, b.count("#near .sides [aria-current]"), "1")
		Equal(t, b.count("#map :checked"), "5")
		Equal(t, b.count("#map details[open]"), "2")
		b.hidden("#map .verdict")
		b.waitFor(`Math.abs(document.querySelector("#map details details").getBoundingClientRect().top - 400) < 300`)
	}
	b.reload()
	asItWas()
	b.leaving(func() { b.tap("#languages a") })
	Equal(t, b.eval("location.pathname"), "/fa/lessons/queens-home")
	asItWas()

	b.open("/en/lessons/rules")
	b.take("#row", "a1 b1")
	b.eval(`location.hash = "s1"`)
	b.take("#hole", "a1 b1")
	b.back()
	const both = "?ex=row&move=a1-b1&move=c1&ex=hole&move=a1-b1&move=d1"
	b.at(both)
	b.press("#row", "a = Start over")
	Equal(t, b.count("[data-solved]"), "1")
	b.back()
	b.at(both)
	Equal(t, b.count("[data-solved]"), "2")
	b.reload()
	Equal(t, b.count("[data-solved]"), "2")
}

func TestBrowserKeepsWhatIsTypedAndTapped(t *testing.T) {
	b := newBrowser(t)
	b.open("/en/play?opponent=human&move=a1")
	b.tap("#setup summary")
	b.typeInto("[name=text]", "111/101")
	b.stays("#setup", func() {
		b.choose("[name=board-rule]", "misere")
		b.choose("[name=board-rule]", "normal")
	})
	b.tap(".switch [aria-current]")
	b.at("?opponent=human&move=a1")
	b.press("#game", ".switch a = Expert")
	b.choose("[name=new-first]", "computer")
	b.press("#game", "[value=setup]")
	Holds(t, b.eval("location.search"), "?pos=111/101&rule=normal&opponent=expert&first=computer&move=")
	b.sees(".table", "The computer took")

	b.open("/en/lookup?pos=111/111")
	b.Wire.Holding(func() {
		b.tap("a = Clear")
		b.squares("#lookup", "a1 b1")
		b.tap("a = Turn")
		b.tap("#reader summary")
		b.typeInto("textarea", "10/0")
	})
	b.settle()
	b.at("?pos=01/01/00")
	Equal(t, b.eval("document.activeElement.value"), "10/0")
}

func TestBrowserAnswersWhereOneIsLooking(t *testing.T) {
	b := newBrowser(t)
	for path, control := range map[string]string{
		"/en/play?do=choose": "[value=setup]", "/en/lookup?pos=1/": "#reader button", "/en/hypothesis?if=isolated&then=win": "[value=test]",
	} {
		b.Wire.Cut.Store(false)
		b.open(path)
		b.eval(`document.querySelector("#reader")?.toggleAttribute("open", true)`)
		b.Wire.Cut.Store(true)
		b.tap(control)
		b.settle()
		b.sees("#notice", "connection")
	}
	b.Wire.Cut.Store(false)

	b.open("/en/play?pos=1111/1111/11")
	b.sees(".status .problem", "Row 3")
	b.tap(".status a")
	b.press("#game", "[value=setup]")
	b.sees(".fields .problem", "Row 3")

	for _, place := range placesToMove[1:] {
		b.open(place.path)
		b.take(place.region, "b1")
		b.sees(place.region+" [data-status=bad]", Persian.S("grade.wrong"))
	}

	b.open("/en/play?opponent=human&move=a1-d1&move=a2&move=b2&move=c2-d2&move=a3-d3&move=a4-d4")
	Equal(t, b.text(".history li:nth-child(4) small"), "4")
	b.press("#game", ".slip a")
	b.sees(".table .board", "")

	b.open("/en/play")
	b.take("#game", "a1 c1 b1") // the second tap selects the run, and the third lets go of its middle
	b.sees(".problem", "gap")
	b.stays(".table .board", func() { b.squares("#game", "b1") })
	b.hidden(".problem")
}
