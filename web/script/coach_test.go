package script_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/static"
)

// gameOf reads a game such as "nim normal 3,4 0,1": the kind, the rule, the start and the moves.
func gameOf(text string) play.Game {
	words := strings.Fields(text)
	g := play.Game{Rule: Must(game.ParseRule(words[1])), Opponent: play.Expert}
	g.Start = Must(notation.Parse(Must(game.ParseKind(words[0])), words[2]))
	for _, move := range words[3:] {
		g = g.Play(Must(notation.ParseMove(g.Now(), move)))
	}
	g.ComputerFirst = len(g.Moves)%2 == 1
	return g
}

// letScene sets the globals "scene" and "coach", as the site has them for a game.
func letScene(e engine, v *tablebase.View, g play.Game) {
	scene := Must(part.SceneOf(part.Context{View: v}, g))
	scene.Free = true
	e.let("scene", scene.String())
	e.run("var coach = {words, noteOn: (position) => js.sure.sure(scene.notes[position])}")
}

// holdToTheTable runs testdata/coach_check.js on a game that is not over.
func holdToTheTable(e engine, v *tablebase.View, g play.Game) {
	e.Helper()
	letScene(e, v, g)
	Check(e, e.vm.Set("isLost", func(bits uint64) bool { return !Must(v.Lookup(g.Start.WithBits(bits), g.Rule)).Win }))
	e.run("var checker = checker ?? checkerOf(words)")
	got := g.Start.WithBits(eval[uint64](e, "checker.check(scene, coach.noteOn, isLost, true)"))
	if want := Must(g.Hint(v)).Move; got != want.Taken() {
		e.Errorf("in %v, %v, the coach takes %v, and Go %v", g.Now(), g.Rule, got, want)
	}
}

// walk holds the coach to the table along seeded games, half of whose moves are the best.
func walk(e engine, v *tablebase.View, games int, start func(*rand.Rand) game.Position, rules ...game.Rule) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range games {
		for g := (play.Game{Start: start(rng), Rule: rules[rng.IntN(len(rules))], Opponent: play.Human}); !g.Over(); {
			holdToTheTable(e, v, g)
			moves := Must(v.Rank(g.Now(), g.Rule)).Moves
			g = g.Play(moves[rng.IntN(len(moves))*rng.IntN(2)].Move)
		}
	}
}

func TestTheCoachIsTrueOnLargerBoards(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		sizes := [][2]int{{5, 5}, {4, 6}, {5, 3}, {2, 6}}
		walk(toldEngine(t), v, 8, func(rng *rand.Rand) game.Position {
			size := sizes[rng.IntN(len(sizes))]
			return Must(game.FullBoard(size[0], size[1]))
		}, game.Misere, game.Normal)
	})
}

func TestTheCoachIsTrueOn6x6(t *testing.T) {
	Check(t, Open(t, LargeFile(t)).View(func(v *tablebase.View) error {
		walk(toldEngine(t), v, 2, func(*rand.Rand) game.Position { return Board("6x6") }, game.Misere)
		return nil
	}))
}

func TestTheCoachIsTrueOnHeaps(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	View(t, 4, func(v *tablebase.View) {
		walk(e, v, 60, func(rng *rand.Rand) game.Position {
			heaps := []int{1 + rng.IntN(15), rng.IntN(16), rng.IntN(8), rng.IntN(4)}
			return Must(game.NewHeaps([]game.Kind{game.Nim, game.Queen}[rng.IntN(2)], heaps[:2+rng.IntN(3)]...))
		}, game.Misere, game.Normal)
	})
	wantScript(e, `[...checker.seen].filter((id) => id.startsWith("coach.where.")).map((id) => id.slice(12)).sort()`,
		"down,heap,heaps,left,size,slant")
}

func TestWhatTheCoachSays(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	const full, trap = "tactix misere 4x4 ", "tactix misere 0011/1011/1101/1110"
	View(t, 5, func(v *tablebase.View) {
		for _, c := range []struct{ game, selection, rung, want string }{
			{full, "", "idea", "lost: Here whoever starts loses"},
			{full + "a1-d1", "", "idea", ": Copy your opponent.* 1. Say you take a4-d4.* ring a4-d4"},
			{full + "a1-b1", "c4", "idea", "unsafe: Not yet.* ring c4-d4"},
			{full + "a1-d1", "a4-d4", "idea", "safe: This wins.*upside down.* So copy, until.*always wins. 1. .*you copy.*" +
				"don’t copy.*instead.*last piece goes to your opponent.*the computer has checked"},
			{full + "a1-b1", "c4-d4", "idea", "safe: This wins.*into a trap. 1. .*check each copy.* 2. .*you copy.* 3. But if.*don’t copy.*trap.* 4. So take"},
			{full + "a1-b1", "c4-d4", "move", "safe: Take c4-d4. This wins"},
			{full + "a1-b1", "", "quiet", ": Choose by yourself[^(]*$"},
			{full + "a1-b1", "c4-d4", "quiet", "safe: "},
			{full + "a1-b1", "c4", "quiet", "unsafe: This loses.* 1. Your opponent could"},
			{full + "b1-b3 a3-a4", "c1", "idea", "^safe: "},
			{full + "a1 d4 c1-c2 b3-d3 a4-b4", "d1-d2", "idea", "unsafe: "},
			{full + "a1 d4 c1-c2 b3-d3 a4-b4", "d1", "idea", "^safe: "},
			{full + "a1 d4", "b1", "idea", "lost: No move wins now"},
			{trap, "", "idea", ": Take what is ringed.*Pyramid.* ring d3"},
			{full + "b2 c3 b1", "", "idea", ": Don’t copy now.*Swan.* 1. If you copied, and took c4.*the Flags.*instead"},
			{trap, "c4", "idea", "unsafe: .*the Mittens, one of the few traps.* 1. Your opponent could"},
			{trap, "d3", "idea", "^safe: .*Pyramid.* 1. If your opponent.*The computer has tried it all"},
			{"tactix misere 0011/0111/1010/0000", "", "where", ": We know no short reason.*Look in"},
			{"tactix normal 110/011", "", "idea", ": Leave only lone pieces"},
			{"tactix misere 1101/0001/1000", "a3", "idea", "^safe: .*the same shape. So copy, until"},
			{"tactix misere 11011/11011/00000/10000", "a4", "idea", "^safe: .*upside down.* So copy, until.*With groups this small"},
			{"tactix misere 0000/0011/0110/1101", "c2", "idea", "^[a-z]*safe: "},
			{"tactix misere 01011/10111/01110", "d1-e1", "idea", "^safe: .*is its own twin"},
			{"tactix misere 1110/0000/1101/0001", "d4", "idea", "^safe: .* 1. A number here is no count.* 2. Split each heap"},
			{"tactix misere 5x5", "", "idea", ": Take what is ringed.* ring (a3-e3|c1-c5)"},
			{"nim normal 15,9,12", "", "idea", "every bundle in this picture has a partner"},
			{"queen normal 4,5,6", "", "where", "Take 2 from each shaded heap"},
			{"queen misere 2,3", "", "idea", ": Move the queen to a starred square"},
			{"queen normal 7,5", "4,0", "idea", "^safe: .* 2. It always goes so"},
		} {
			g, selection := gameOf(c.game), uint64(0)
			if c.selection != "" {
				selection = Must(notation.ParseMove(g.Now(), c.selection)).Taken().Bits()
			}
			holdToTheTable(e, v, g)
			wantMatch(t, adviceInWords(e, "js.coach.adviceOn(coach, scene, %d, js.coach.rungs.%s)", selection, c.rung), c.want)
		}
	})
}

func wantMatch(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("%q does not match %q", text, pattern)
	}
}

// adviceInWords returns the mood, the sentence, the steps of Why? and what has the ring.
func adviceInWords(e engine, format string, args ...any) string {
	return plain(eval[string](e, `(({mood = "", sentence, take, why = () => []}) => [
		mood + ": " + sentence, ...why().map((step, i) => i + 1 + ". " + step.sentence),
		take ? "ring " + js.position.notationOf(scene.field, take) : "",
	].join(" "))(%s)`, fmt.Sprintf(format, args...)))
}

func TestTheSiteHasTheNameOfEachTrapAndPicture(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run("var self = {}; %s", strings.TrimSuffix(siteScript(t), static.SiteScript))
	for _, proof := range []*reason.Proof{reason.FourByFour, reason.FiveByFive} {
		for section, boards := range map[string][]reason.Named{"trap.": proof.Traps, "picture.": proof.Pictures} {
			for _, named := range boards {
				wantScript(e, fmt.Sprintf("%q in self.fromServer.words", section+named.Name), "true")
			}
		}
	}
}
