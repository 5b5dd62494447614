package browsertest

import (
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/web/webtest"
)

const outcome = "#progress [role=status]"

// holds opens the list of lessons with a record that has one tick.
func (p pupil) holds(tick string) {
	p.Helper()
	p.goTo("lessons")
	p.eval(`localStorage["tactix-record"] = JSON.stringify({version: 2, ticks: [%q]})`, tick)
	p.goTo("lessons")
}

// ticks returns those of the present work, and then those that are put aside.
func (p pupil) ticks() string {
	return p.eval(`((r) => [r.ticks, r.before?.ticks].join("|"))(JSON.parse(localStorage["tactix-record"] ?? "{}"))`)
}

func (p pupil) paste(text string) {
	p.eval(`Object.assign(document.querySelector("#progress input:not([readonly])"), {value: %q})
		.dispatchEvent(new Event("input", {bubbles: true})) && ""`, text)
}

func (p pupil) progressLink() string {
	return p.eval(`document.querySelector("#progress input").value`)
}

func TestBrowserNeverMergesTwoPupils(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.holds("medal")
		p.click("[data-forget]")
		p.sees(outcome, "put aside")
		p.goTo("lessons/rules#row")
		p.finishGame("#row", game.TacTix, game.Misere)
		p.goTo("lessons")
		p.click("[data-recall]")
		p.sees(outcome, "in its place (exercises done: 1)")
		Equal(p, p.ticks(), "medal|rules/row")
		p.click("[data-recall]", "[data-forget]", "[data-recall]")
		Equal(p, p.ticks(), "rules/row|")
	})
}

func TestBrowserGivesNoTickForRedo(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.goTo("lessons/rules?ex=row&move=a1-b1")
		p.click("#row [data-act=undo]")
		Equal(p, p.count("#row[data-solved]"), "0")
		p.click("#row [data-act=redo]")
		Equal(p, p.count("#row[data-solved]"), "1")
		Equal(p, p.ticks(), "|")
		p.click("#row [data-act=undo]")
		p.finishGame("#row", game.TacTix, game.Misere)
		Equal(p, p.ticks(), "rules/row|")
	})
}

func TestBrowserAsksBeforeItTakesALinksProgress(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.holds("rules/row")
		p.eval(`void Object.defineProperty(navigator, "clipboard", {value: undefined})`) // as over plain HTTP
		p.tap("#progress summary")
		p.tap("#progress [data-copy]")
		p.sees("#progress [data-copy]", "Copied")
		link := p.progressLink()
		p.holds("medal")
		before := p.stored()

		p.eval("location.href = %q", link) // within the page
		p.sees(outcome, "will be put aside")
		p.tap("#offer button = No")
		Equal(p, p.stored(), before)

		p.navigate("about:blank")
		p.navigate(link)
		p.sees(outcome, "(exercises done: 1)")
		Equal(p, p.stored(), before)
		p.tap("#offer .primary")
		Equal(p, p.ticks(), "rules/row|medal")
		p.reload()
		Equal(p, p.text(outcome), "")

		for text, want := range map[string]string{
			link: "already here", link[:len(link)-9]: "not a whole", link + strings.Repeat("A", 100000): "too long",
			"#progress=A": "not a whole",
		} {
			p.paste(text)
			p.sees(outcome, want)
			p.hidden("#offer")
		}
		Equal(p, p.ticks(), "rules/row|medal")
	})
}

func TestBrowserCarriesProgressBetweenTheSiteAndTheFile(t *testing.T) {
	site := pupil{newWindow(t), false}
	site.holds("rules/row")
	file := pupil{site.newTab(), true}
	file.openFile("fa", "#/lessons")
	file.paste("See " + site.progressLink() + ".")
	file.click("#offer .primary")
	Equal(t, file.text(outcome), Persian.S("progress.brought", 1))

	site.click("[data-forget]")
	site.paste(file.progressLink())
	site.click("#offer .primary")
	Equal(t, site.ticks(), "rules/row|rules/row")
}
