package browsertest

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func (b browser) finishExercise(e Exercise) {
	b.Helper()
	id := "#" + e.ID
	switch e.Kind {
	case "side", "find":
		b.finishGame(id, e.Start.Kind(), e.Rule)
	case "squares":
		for _, square := range []string{"0,0", "1,2", "2,1", "3,5", "5,3", "4,7", "7,4"} {
			b.click(fmt.Sprintf("%s [value=%q]", id, square))
		}
		b.click(id + " [value=check]")
		Equal(b, b.eval(`getComputedStyle(document.querySelector(%q)).display`, id+" .verdict"), "block")
	case "weigh":
		for _, small := range study.Weighed {
			b.click(id + " .sides > :nth-child(" + strconv.Itoa(reason.NimSum(small.Heaps)+1) + ")")
			b.finishGame(id, game.TacTix, game.Normal)
			b.click(id + " .more > *")
		}
	case "drill", "challenge", "champion":
		for range Must(strconv.Atoi(b.count(id + " .series > li"))) {
			b.finishGame(id, game.TacTix, game.Misere)
			b.click(id + " .more > *")
		}
	default:
		b.eval(`document.querySelectorAll(%q).forEach(answer => answer.click())`, id+" input[data-right]")
	}
	if b.count(id+" .done[data-done]") != "1" {
		b.Errorf("%s has no tick", e.ID)
	}
}

// reach takes the steps that stand before an exercise.
func (b browser) reach(e Exercise) {
	b.Helper()
	for b.count("[data-waiting]#"+e.ID) != "0" {
		b.tryTheStep()
	}
	b.showing("#"+e.ID, true, "after the steps before it")
}

// walk does the open lesson's remaining exercises, as a pupil who skips no step.
func (b browser) walk(remaining []Exercise) {
	b.Helper()
	for _, e := range remaining {
		b.reach(e)
		b.finishExercise(e)
	}
	for b.count("[data-current-wait]") != "0" {
		b.tryTheStep()
	}
}

// tryTheStep answers the guess, or plays the game, for which the lesson waits.
func (b browser) tryTheStep() {
	b.Helper()
	const step = ":has(+ [data-current-wait])"
	waiting := b.count("[data-waiting]")
	if b.count(step+`.guess`) != "0" {
		b.click(step + " summary")
	} else if b.count(step+" input.p") == "0" {
		b.click(step + " [value=move]") // the computer begins
	}
	for b.count("[data-waiting]") == waiting && b.count(step+" .table input.p") != "0" {
		b.click(step+" .table input.p", step+" [value=move]")
	}
	b.waitFor(`document.querySelectorAll("[data-waiting]").length < ` + waiting)
}

func TestBrowserFinishesEveryExerciseOnTheSiteOverThreeVisits(t *testing.T) {
	b := newBrowser(t)
	for _, lesson := range slices.Concat(Persian.Path(false), Persian.Path(true)) {
		b.arrive("/fa/lessons/" + lesson.Name)
		remaining := Exercises(lesson)
		if lesson.Name == "copycat" || lesson.Name == "shapes-are-heaps" { // a visit ends part of the way through
			b.reach(remaining[0])
			b.finishExercise(remaining[0])
			remaining = remaining[1:]
			b.reach(remaining[0])

			b = b.newTab()
			b.arrive("/fa/")
			b.sees(".hero .go-on", lesson.Title)
			b.leaving(func() { b.tap(".hero .go-on") })
			b.sees("#"+remaining[0].ID+" > :first-child", "")
		}
		b.walk(remaining)
	}
	b.arrive("/fa/lessons/beat-expert")
	b.waitFor(`document.querySelector("#medal[data-done]")`)
}

func TestBrowserFinishesEveryExerciseInTheDownload(t *testing.T) {
	b := newBrowser(t)
	b.openFile("fa", "")
	for _, lesson := range Persian.Lessons {
		b.visit("#/lessons/" + lesson.Name)
		b.walk(Exercises(lesson))
	}
	b.reload()
	for _, lesson := range Persian.Lessons {
		b.visit("#/lessons/" + lesson.Name)
		Equal(t, lesson.Name+b.count("[data-tick]:not([data-done])"), lesson.Name+"0")
	}
}
