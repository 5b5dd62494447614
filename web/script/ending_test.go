package script_test

import (
	"strings"
	"testing"
)

// endingEngine can make the scenes of one game, in which Expert begins on the full board and loses.
func endingEngine(t *testing.T) engine {
	e := toldEngine(t)
	e.run(`const { earnsMedal, nextStep, storyOf, trailAfter } = js.ending;
		const line = ["1111/1111/1111/1111", "1111/1011/1111/1111", "1111/1011/1101/1111", "1011/1011/1101/1111", "1011/1011/0001/1111",
			"1011/1011/0001/0000", "1010/1010/0000/0000", "0010/0010/0000/0000", "0010/0000/0000/0000", "0000/0000/0000/0000"];
		const at = (moves, changes) => ({
			kind: "tactix", rule: "misere", opponent: "expert", computerFirst: true, free: true, lost: false, helped: false, lesson: "",
			line: line.slice(0, moves + 1), ...changes,
		});
		const aidAfter = (...steps) => steps.reduce((trail, [scene, coached]) => trailAfter(trail, scene, coached), undefined).aid;
		const plain = (...moves) => moves.map((n) => [at(n), false]);`)
	return e
}

func TestOnlyAGameThatWasPlayedUnaidedEarnsTheMedal(t *testing.T) {
	t.Parallel()
	e := endingEngine(t)
	for steps, want := range map[string]string{
		"...plain(1, 3, 5, 7, 9)":                                        "",
		"...plain(1, 3, 3, 5, 7, 9, 9)":                                  "", // reloads
		"[at(0, {computerFirst: false}), true], ...plain(1, 3, 5, 7, 9)": "", // the coach was off before the game began
		"...plain(1, 3, 5, 7, 9), [at(9), true]":                         "",
		"[at(3), true], ...plain(1, 3, 5, 7, 9)":                         "", // a new game
		"...plain(1), [at(3), true], ...plain(3, 5, 7, 9)":               "coach",
		"[at(1, {helped: true}), false], ...plain(1, 3, 5, 7, 9)":        "help",
		"...plain(9)":          "help", // by its address
		"...plain(1, 3, 7, 9)": "help",
		`[at(1), false], [at(3, {opponent: "beginner"}), false], ...plain(3, 5, 7, 9)`: "help",
	} {
		aid := eval[string](e, "aidAfter(%s)", steps)
		if medal := eval[bool](e, "earnsMedal(at(9), %q)", aid); aid != want || medal != (want == "") {
			t.Errorf("%s: the aid is %q and the medal %v, want %q", steps, aid, medal, want)
		}
	}
	for _, other := range []string{`at(9, {opponent: "learner"})`, `at(9, {computerFirst: false})`, `at(7)`, `at(9, {line: line.slice(2)})`} {
		if eval[bool](e, `earnsMedal(%s, "")`, other) {
			t.Errorf("%s earns the medal", other)
		}
	}
}

func TestAWinIsToldByWhatEachMoveLeft(t *testing.T) {
	t.Parallel()
	if got, want := eval[string](
		endingEngine(t),
		`storyOf(strategy, at(9)).map(({step, times, name}) => (name ?? step) + times).join()`,
	), "copy1,swan1,heaps2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachEndHasANextStepThatFits(t *testing.T) {
	t.Parallel()
	e := endingEngine(t)
	for args, want := range map[string]string{
		`at(9, {opponent: "beginner"}), "", false`:                    "stronger opponent:learner",
		`at(9, {opponent: "learner"}), "coach", false`:                "stronger opponent:expert",
		`at(9), "coach", false`:                                       "uncoached again",
		`at(9), "help", false`:                                        "unaided again",
		`at(9), "", false`:                                            "certificate lessons#medal",
		`at(9, {computerFirst: false}), "", false`:                    "go-second begin:computer",
		`at(9, {computerFirst: false, lesson: "nim"}), "", false`:     "lesson lessons/nim",
		`at(9, {computerFirst: false, lesson: "nim"}), "", true`:      "again again",
		`at(9, {opponent: "human", computerFirst: false}), "", false`: "again again",
	} {
		got := eval[string](e, `(({says, act, page}) => says + " " + (act ?? page))(nextStep(%s))`, args)
		if says, _, _ := strings.Cut(got, " "); got != want || eval[string](e, "words(%q)", "ending."+says) == "undefined" {
			t.Errorf("%s: the next step is %q, want %q", args, got, want)
		}
	}
}

func TestMotionFollowsFromTwoLooks(t *testing.T) {
	t.Parallel()
	const looks = `[["chosen", ""], ["chosen", "gone"], ["piece", "gone"], ["piece", ""], ["gone", "piece"], ["piece", "chosen"], ["gone", ""]]`
	if got, want := eval[string](
		newEngine(t),
		looks+".map((pair) => js.motion.motionOf(...pair)).join()",
	), "leaves,leaves,replies,leaves,returns,,"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
