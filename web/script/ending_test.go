package script_test

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/play"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestExpertIsBeatenOnlyInAWholeGame(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	won := gameOf("tactix misere 2x2 a1 b1 a2-b2") // the computer begins, and throws a win away at the end
	fair := gameOf("tactix misere 2x2 a1-b1 a2 b2")
	againstLearner := fair
	againstLearner.Opponent = play.Learner
	switched := againstLearner.Rewind(1).Play().Against(play.Expert).Play(fair.Moves[1:]...)
	View(t, 4, func(v *tablebase.View) {
		for name, c := range map[string]struct {
			game play.Game
			want string
		}{"fair": {fair, "true"}, "a slip": {won, "false"}, "Learner": {againstLearner, "false"}, "switched": {switched, "false"}} {
			letScene(e, v, c.game)
			if got := e.run("js.ending.hasWon(scene) + ' ' + js.ending.hasBeatenExpert(scene)").String(); got != "true "+c.want {
				t.Errorf("%s: that it is won, and against Expert, is %s", name, got)
			}
		}
	})
}

func TestALossNamesTheMoveThatThrewIt(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	View(t, 4, func(v *tablebase.View) {
		g := gameOf("tactix misere 0011/1011/1101/1110 c4")
		g.ComputerFirst = false
		for !g.Over() {
			g = g.Play(Must(v.Rank(g.Now(), g.Rule)).Moves[0].Move)
		}
		letScene(e, v, g)
		wantMatch(t, adviceInWords(e, "js.ending.slipAdvice(coach, scene)"),
			"with d3, but you took c4.*the Mittens.* 2. So take d3 instead")
	})
}

func TestMotionFollowsFromTwoLooks(t *testing.T) {
	t.Parallel()
	const looks = `[["chosen", ""], ["chosen", "gone"], ["piece", "gone"], ["piece", ""], ["gone", "piece"], ["piece", "chosen"], ["gone", ""]]`
	got := eval[string](newEngine(t), looks+".map((pair) => js.motion.motionOf(...pair)).join()")
	if want := "leaves,leaves,replies,leaves,returns,,"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
