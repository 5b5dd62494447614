package browsertest

import (
	"net/url"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/web/webtest"
)

// A reader is a pupil who goes to pages in one language.
type reader struct {
	pupil
	l *data.Language
}

func asEveryReader(t *testing.T, test func(r reader)) {
	for _, l := range []*data.Language{English, Persian} {
		t.Run(l.Code, func(t *testing.T) { asPupilOfBoth(t, func(p pupil) { test(reader{p, l}) }) })
	}
}

func (r reader) goTo(name string) {
	r.Helper()
	r.navigate("about:blank")
	if r.inFile {
		r.openFile(r.l.Code, "#/"+strings.Replace(name, "#", "~", 1))
	} else {
		r.arrive("/" + r.l.Code + "/" + name)
	}
}

// follow takes a link to another page, which has the awaited element.
func (r reader) follow(link, awaited string) {
	r.Helper()
	if r.inFile {
		r.click(link)
	} else {
		r.leaving(func() { r.eval("%s.click()", find(link)) })
	}
	r.waitFor(find(awaited))
}

// dare has Hint select a winning move, and goes through its Why? to the challenge.
func (r reader) dare(region string) {
	r.Helper()
	for r.count(region+" .coach [data-mood=safe]") == "0" {
		r.click(region + ` [data-act="hint"]`)
	}
	for r.count(region+" .coach .beat:not([hidden])") == "0" {
		r.click(region + " .coach .onward")
	}
	r.follow(region+" .coach .beat", ".dare a[href]")
}

func (r reader) comeBack() { r.Helper(); r.follow(".dare a", "main:not(:has(.dare a[href])) .table") }

func (r reader) standing(region string) string {
	return r.eval(`(e => e.dataset.scene + e.querySelector(".coach-switch")?.ariaChecked)(%s)`, find(region+" .table"))
}

func TestBrowserDaresAndComesBack(t *testing.T) {
	asEveryReader(t, func(r reader) {
		r.resize(360, 640)
		r.goTo("play?opponent=human&move=a1&move=b2&coach=1")
		r.hidden(".dare")
		r.click("[value=c4]", "[value=move]")
		r.waitFor(`localStorage["tactix-record"]?.includes("move=c4")`)
		game, record := r.standing("#game"), r.stored()
		r.dare("#game")
		isAChallenge := func() {
			r.Helper()
			r.sees(".dare p", r.l.S("opponent.expert"))
			r.sees(".dare a", r.l.S("dare.back"))
			r.sees(".table .board", "")
			r.sees("[value=move]", "")
			r.hidden(`[data-act^="begin"], [data-act^="opponent"], .unfinished`)
			Equal(r, strings.Contains(r.text("#game"), r.l.S("play.begin.computer")), false)
			Equal(r, r.stored(), record)
		}
		isAChallenge()
		start := r.standing("#game")
		r.click("[value=move]") // with nothing selected, it does not let Expert begin
		Equal(r, r.count(".problem")+r.standing("#game"), "1"+start)
		r.click(".coach-switch")
		r.waitFor(find(".coach [data-mood=lost]"))
		isAChallenge()
		r.click(".table input.p", "[value=move]")
		r.reload()
		isAChallenge()
		r.click(`[data-act="undo"]`)
		isAChallenge()
		r.click(".coach-switch")
		r.playToTheEnd("#game")
		r.sees(".turn", r.l.S("won.computer"))
		isAChallenge()
		r.comeBack()
		Equal(r, r.standing("#game")+r.stored(), game+record)
		r.waitFor(find(".coach [data-mood=safe]")) // the winning move is still selected
	})
}

func TestBrowserComesBackToALessonAScreenAndTheHomePage(t *testing.T) {
	asEveryReader(t, func(r reader) {
		for _, c := range []struct{ page, region string }{
			{"lessons/beat-expert?ex=coached&move=a1#coached", "#coached"},
			{"present?plan=single&screen=2&first=computer&move=a1", "#game"},
			{"?first=computer&move=a1", "#game"},
		} {
			r.goTo(c.page)
			left := r.text("title") + r.standing(c.region)
			r.dare(c.region)
			r.comeBack()
			Equal(r, r.text("title")+r.standing(c.region), left)
			r.sees(c.region+" [value=move]", "")
		}
	})
}

func TestBrowserLeadsBackFromAChallengeWithinAChallenge(t *testing.T) {
	asEveryReader(t, func(r reader) {
		r.goTo("play?pos=111/011&back=" + url.QueryEscape("/play?game=nim&opponent=human&move=1,0,0"))
		r.dare("#game")
		lang := r.l.Code
		if !r.inFile {
			lang = r.eval("%s.lang", find("#languages a"))
			r.follow("#languages a", ".dare")
		}
		r.comeBack()
		Equal(r, r.eval("document.documentElement.lang")+r.count(".table .heap .p"), lang+"11")

		for _, back := range []string{"https://example.org", "/../..", `/\example.org`, "/" + strings.Repeat("a", 4096)} {
			r.goTo("play?back=" + url.QueryEscape(back))
			Holds(r, r.text(".problem"), "back")
			Equal(r, r.count(".dare"), "0")
		}
	})
}

const lostToExpert = "play?pos=111/011&opponent=expert&move=b1-b2&move=c1-c2&move=a1"

func TestBrowserExplainsALossOnce(t *testing.T) {
	asEveryReader(t, func(r reader) {
		r.goTo(lostToExpert)
		r.showing(".coach [data-mood=unsafe]", true, "after a slip")
		r.hidden(".slip > span, .review > details, .review .gallery")
		if !r.inFile {
			r.showing(".strip", true, "beside the coach")
			r.showing(".slip a", true, "beside the coach")
		}

		r.goTo("play?pos=101&rule=normal&move=a1&move=c1")
		r.showing(".coach [data-mood=lost]", true, "with no slip")
		Equal(r, strings.Contains(r.eval(`document.body.innerText`), r.l.S("review.clean")), false)

		for _, name := range []string{reviewedGame, "play?pos=111&first=computer&move=a1&move=b1&move=c1"} {
			r.goTo(name)
			Holds(r, r.eval("%s.innerText", find(".slip")), "a1")
			r.hidden(".coach > div")
		}

		r.goTo("lessons/nim?ex=three-four-five&move=0,0,1#three-four-five")
		r.showing("#three-four-five .coach [data-mood=lost]", true, "after a wrong answer")
		r.hidden("#three-four-five-refutation")
	})
}

func TestBrowserExplainsALossWithNoScript(t *testing.T) {
	b := newBrowser(t).withScripts(false)
	b.open("/en/" + lostToExpert)
	b.showing(".slip > span", true, "with no coach")
	b.showing(".review > details", true, "with no coach")
	b.open("/en/lessons/nim?ex=three-four-five&move=0,0,1")
	b.showing("#three-four-five-refutation", true, "with no coach")
}
