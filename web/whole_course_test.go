package web_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// click uses controls without the mouse, which is quicker, and waits for the answer.
func (b browser) click(selectors ...string) {
	b.Helper()
	script := ""
	for _, selector := range selectors {
		script += find(selector) + ".click();"
	}
	b.eval("(() => { %s })()", script)
	b.settle()
}

// finishGame chooses the right side if there is a choice, and makes best moves until the exercise is solved.
func (b browser) finishGame(id string, kind game.Kind, rule game.Rule) {
	b.Helper()
	position := func() game.Position {
		if kind != game.TacTix {
			return Must(game.NewHeaps(kind, b.position(id).Heaps()...))
		}
		return Board(b.eval(`(board => [...board.querySelectorAll(":scope > :not(b)")].map((e, i) =>
			(i > 0 && i %% board.dataset.cols === 0 ? "/" : "") + Number(e.matches(".p"))).join(""))(document.querySelector(%q))`, id+" .table .board"))
	}
	if b.count(id+` [data-act^="side"]`) != "0" {
		side := map[bool]string{true: "me", false: "computer"}[Must(b.db.Lookup(position(), rule)).Win]
		b.click(fmt.Sprintf(`%s [data-act="side:%s"]`, id, side))
	}
	for b.count(id+"[data-solved]") == "0" {
		ranking := Must(b.db.Rank(position(), rule))
		if len(ranking.Winning()) == 0 {
			b.Fatalf("%s is not solved, and %v is left: %s", id, ranking.Position, b.text(id+" .status"))
		}
		var controls []string
		for _, s := range ranking.Moves[0].Taken().Squares() {
			controls = append(controls, fmt.Sprintf("%s input[value=%v]", id, s))
		}
		for i, n := range ranking.Moves[0].Taken().Heaps() {
			controls = append(controls, fmt.Sprintf(`%s [name=take%d][value="%d"]`, id, i+1, n))
		}
		b.click(append(controls, id+" [value=move]")...)
	}
}

func (b browser) finishExercise(e exercise) {
	b.Helper()
	id := "#" + e.id
	switch e.kind {
	case "side", "find":
		b.finishGame(id, e.start.Kind(), e.rule)
	case "squares":
		for _, square := range []string{"0,0", "1,2", "2,1", "3,5", "5,3", "4,7", "7,4"} {
			b.click(fmt.Sprintf("%s [value=%q]", id, square))
		}
		b.click(id + " [value=check]")
		equal(b, b.eval(`getComputedStyle(document.querySelector(%q)).display`, id+" .verdict"), "block")
	case "weigh":
		for _, small := range reason.Smalls {
			b.click(id + " .sides > :nth-child(" + strconv.Itoa(reason.NimSum(small.Heaps)+1) + ")")
			b.finishGame(id, game.TacTix, game.Normal)
			b.click(id + " .more > *")
		}
	case "drill", "challenge":
		for range map[string]int{"drill": len(reason.HardPositions()), "challenge": len(study.Challenges())}[e.kind] {
			b.finishGame(id, game.TacTix, game.Misere)
			b.click(id + " .more > *")
		}
	default:
		b.eval(`document.querySelectorAll(%q).forEach(answer => answer.click())`, id+" input[data-right]")
	}
	if b.count(id+" .done[data-done]") != "1" {
		b.Errorf("%s has no tick", e.id)
	}
}

// walk goes through the open lesson as a pupil who skips no step.
func (b browser) walk(lesson *data.Lesson) {
	b.Helper()
	for _, e := range exercises(lesson) {
		for b.count("[data-waiting]#"+e.id) != "0" {
			b.tryTheStep()
		}
		b.showing("#"+e.id, true, "on the way through "+lesson.Name)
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
	if b.count(step+" input.p") == "0" {
		b.click(step + " summary")
	}
	for b.count("[data-waiting]") == waiting && b.count(step+" .table input.p") != "0" {
		b.click(step+" .table input.p", step+" [value=move]")
	}
	b.waitFor(`document.querySelectorAll("[data-waiting]").length < ` + waiting)
}

func TestBrowserFinishesEveryExerciseOnTheSite(t *testing.T) {
	b := newBrowser(newSite(t), true)
	for _, lesson := range persian.Lessons {
		b.arrive("/fa/lessons/" + lesson.Name)
		b.walk(lesson)
	}
}

func TestBrowserFinishesEveryExerciseInTheDownload(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.openFile("fa", "")
	for _, lesson := range persian.Lessons {
		b.visit("#/lessons/" + lesson.Name)
		b.walk(lesson)
	}
	b.visit("#/lessons")
	b.reload()
	equal(t, b.count("[data-tick]:not([data-done])"), "0")
}
