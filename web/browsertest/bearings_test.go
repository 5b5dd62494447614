package browsertest

import (
	"fmt"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserCountsAllThatALessonNeeds(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		p.goTo("lessons/rules")
		all := int(p.measure(`document.querySelectorAll(".guess, [data-lesson] > .exercise").length`))
		for done := range all + 1 {
			p.goTo("lessons")
			Equal(p, p.count("[data-dots=rules] i"), fmt.Sprint(all))
			Equal(p, p.count("[data-dots=rules] [data-done]"), fmt.Sprint(done))
			p.showing("[data-finishes=rules]", done == all, fmt.Sprint("with ", done, " done"))
			p.goTo("lessons/rules")
			p.showAllSteps()
			p.sees(".so-far", English.S("progress.done", done, all))
			p.eval("scrollTo(0, 1500)")
			p.sees(".label .ticks", "")
			Equal(p, p.count(".label .ticks [data-done]"), fmt.Sprint(done))
			if done == all {
				break
			}
			p.eval(`(window.task = document.querySelectorAll(".guess, [data-lesson] > .exercise")[%d]).id ||= "next"`, done)
			switch id := "#" + p.eval("task.id"); {
			case p.count(id+".guess") == "1":
				p.tap(id + " summary")
			case p.count(id+" [data-tick]") == "1":
				p.bestMove(id, game.TacTix, game.Misere)
			default:
				p.playToTheEnd(id)
			}
		}
		p.goTo("lessons")
		Equal(p, p.text(`.lessons [href$="/glossary"] .reading`), English.S("lessons.reading"))
		Equal(p, p.count(".lessons .reading, .lessons .ticks:not(:empty)"), fmt.Sprint(len(English.Lessons)))
	})
}

// wantCardAtHand opens and closes the card in the middle of a move.
func (b browser) wantCardAtHand(id string, beside bool) {
	b.Helper()
	b.tap(id + " .table input.p")
	chosen := b.eval(selected)
	b.stays(id+" .table .board", func() {
		b.sees(".at-hand summary", "")
		b.tap(".at-hand summary")
		b.sees(".at-hand .strategy h2", "")
		b.wantNone("the card is off the screen", ".at-hand > div", "box.bottom > innerHeight")
		if beside {
			b.wantNone("the card covers the board", ".at-hand > div", fmt.Sprintf(`(board => box.left < board.right &&
				box.right > board.left)(document.querySelector("%s .table .board").getBoundingClientRect())`, id))
		}
		b.tap(".at-hand summary")
		b.hidden(".at-hand .strategy")
	})
	Equal(b, chosen != "" && b.eval(selected) == chosen, true)
	Equal(b, b.count(".strategy"), "1")
}

func TestBrowserOpensTheCardAtTheBoard(t *testing.T) {
	places := [][2]string{{"pictures", "drill"}, {"beat-expert", "three-games"}, {"beat-expert", "champion"}}
	withAndWithoutScripts(t, func(b browser, scripts bool) {
		for _, width := range []int64{360, 1366} {
			b.resize(width, 640)
			for _, l := range Languages {
				for _, at := range places {
					b.navigate("about:blank")
					b.arrive("/" + l.Code + "/lessons/" + at[0] + "#" + at[1])
					b.wantCardAtHand("#"+at[1], width > 360)
				}
			}
		}
		if scripts {
			b.openFile("fa", "#/lessons/pictures~drill")
			b.wantCardAtHand("#drill", true)
		}
	})
}

func TestBrowserDrawsAGuessesChoicesAsButtons(t *testing.T) {
	b := newBrowser(t)
	b.open("/fa/lessons/rules")
	b.showing(".guess summary", true, "with every step shown")
	b.wantNone("a choice looks like a fold", ".guess summary",
		`(style => style.display === "list-item" || style.borderTopWidth === "0px")(getComputedStyle(e))`)
}

func TestBrowserShowsExpertAndNewGameUnfolded(t *testing.T) {
	b := newBrowser(t)
	inSight := func() {
		for _, control := range []string{".table .board", "[value=move]", `[data-act="opponent:expert"]`, ".anew > *"} {
			b.sees(control, "")
		}
	}
	for _, l := range Languages {
		b.arrive("/" + l.Code + "/")
		inSight()
	}
	b.openFile("fa", "")
	inSight()
	b.tap(`[data-act="opponent:expert"]`)
	b.tap(".table input.p")
	b.click("[value=move]")
	b.tap(".anew > *")
	Equal(t, b.count(".table input.p")+b.count(".options[open]"), "160")
}

func TestBrowserCallsNoSeriesDoneAfterOneItem(t *testing.T) {
	b := newBrowser(t).withScripts(false)
	b.arrive("/en/lessons/beat-expert#three-games")
	b.playOut("#three-games", game.Misere)
	b.showing("#three-games [aria-current] .reward", true, "after one win")
	b.showing("#three-games .done", false, "after one win")
}
