package script_test

import (
	"encoding/json"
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
	e.run("var coach = {strategy, words, knowsHeaps: false, isLost: (position) => scene.losses.includes(position)}")
}

// holdToTheTable runs testdata/coach_check.js on a game that is not over.
func holdToTheTable(e engine, v *tablebase.View, g play.Game, knowsHeaps bool) {
	e.Helper()
	letScene(e, v, g)
	wins := []uint64{}
	for _, m := range Must(v.Rank(g.Now(), g.Rule)).Winning() {
		wins = append(wins, m.After.Bits())
	}
	e.run(`var checker = checker ?? checkerOf(fromServer); checker.claimed.clear();
		checker.check(scene, coach.isLost, %s, {knowsHeaps: %t, thoroughly: true})`, Must(json.Marshal(wins)), knowsHeaps)
	for _, bits := range eval[[]uint64](e, "[...checker.claimed]") {
		if p := g.Start.WithBits(bits); Must(v.Lookup(p, g.Rule)).Win {
			e.Errorf("in %v, %v, Why? takes %v for a loss", g.Now(), g.Rule, p)
		}
	}
}

// walk holds the coach to the table along seeded games, half of whose moves are the best.
func walk(e engine, v *tablebase.View, games int, start func(*rand.Rand) game.Position, rules ...game.Rule) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range games {
		for g := (play.Game{Start: start(rng), Rule: rules[rng.IntN(len(rules))], Opponent: play.Human}); !g.Over(); {
			holdToTheTable(e, v, g, rng.IntN(2) == 0)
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
	wantScript(e, "[...checker.seen].map((id) => id.slice(5)).sort()",
		"bundles,end,heaps-nim,map,ones-misere,ones-normal,pairs-nim,single,table")
}

func TestWhatTheCoachSays(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	const full, trap = "tactix misere 4x4 ", "tactix misere 0011/1011/1101/1110"
	View(t, 5, func(v *tablebase.View) {
		for _, c := range []struct{ game, selection, rung, want string }{
			{full, "", "idea", "lost: Here whoever starts loses"},
			{full + "a1-b1", "", "idea", ": Copy your opponent.* ring c4-d4"},
			{full + "a1-b1", "c4", "idea", "unsafe: Not yet.* ring c4-d4"},
			{full + "a1-b1", "c4-d4", "idea", "safe: This wins.*upside down.* 1. If.*twin is always there.* 2. But check.* 3. There you take"},
			{full + "a1-b1", "", "where", ": A move wins. Look in row 4"},
			{full + "a1-b1", "c4-d4", "move", "safe: Take c4-d4. This wins"},
			{full + "a1-b1", "", "quiet", ": Choose by yourself[^(]*$"},
			{full + "a1-b1", "c4-d4", "quiet", "safe: "},
			{full + "a1-b1", "c4", "quiet", "unsafe: This loses.* 1. After your move"},
			{full + "b1-b3 a3-a4", "c1", "idea", "^safe: "},
			{full + "a1 d4 c1-c2 b3-d3 a4-b4", "d1-d2", "idea", "unsafe: "},
			{full + "a1 d4 c1-c2 b3-d3 a4-b4", "d1", "idea", "^safe: "},
			{full + "a1 d4", "b1", "idea", "lost: Play on"},
			{trap, "", "idea", ": Take the ringed.*Pyramid.* ring d3"},
			{full + "b2 c3 b1", "", "idea", ": Don’t copy now.*Swan"},
			{trap, "c4", "idea", "unsafe: .*a trap, the Mittens. 1. Your copy.* 2. Your opponent breaks"},
			{trap, "d3", "idea", "^safe: .*Pyramid.* 1. If your opponent.* 2. If your opponent.* 3. The computer"},
			{"tactix misere 0011/0111/1010/0000", "", "idea", ": We know no short reason.*Look in"},
			{"tactix misere 0111/1011/1111/1111", "", "idea", ": (Take|We know)"},
			{"tactix normal 110/011", "", "idea", ": Leave only lone pieces"},
			{"tactix misere 1101/0001/1000", "a3", "idea", "^safe: .*equal pairs.* 1. .*two equal heaps: copy.* 2. If.* 3. If"},
			{"tactix misere 1110/0000/1101/0001", "d4", "idea", "^safe: [^(]*balance.* 2. With two equal heaps.*bundles"},
			{"tactix misere 5x5", "", "idea", ": Take the ringed.* ring (a3-e3|c1-c5)"},
			{"tactix normal 11111/00000/11111/00000/11111", "", "idea", "^: "}, // three of a shape are not all twins
			{"nim normal 15,9,12", "", "idea", ": Leave heaps of (5, 9, 12|15, 3, 12|15, 9, 6)"},
			{"queen normal 7,5", "", "idea", ": Move the queen to a starred square"},
			{"queen normal 7,5", "4,0", "idea", "^safe: .* 3. It always goes so"},
		} {
			g, selection := gameOf(c.game), uint64(0)
			if c.selection != "" {
				selection = Must(notation.ParseMove(g.Now(), c.selection)).Taken().Bits()
			}
			holdToTheTable(e, v, g, false)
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
		take ? "ring " + js.position.notationOf(js.scene.fieldIn(scene), take) : "",
	].join(" "))(%s)`, fmt.Sprintf(format, args...)))
}

func TestTheCoachKnowsEachReasonThatGoDoes(t *testing.T) {
	t.Parallel()
	e, rng := toldEngine(t), rand.New(rand.NewPCG(5, 6))
	boards := []game.Position{Board("11111/00000/11111"), Board("11111/00000/11111/00000/11111")}
	for _, c := range append(reason.FourByFour.Cases(), reason.FiveByFive.Cases()...) {
		moves := c.Position.Moves()
		boards = append(boards, c.Position, c.Position.Play(moves[rng.IntN(len(moves))]))
	}
	for _, p := range boards {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			rows, cols := p.Size()
			got := eval[bool](e, `js.strategy.isProof(js.strategy.reasonOf(
				strategy, {kind: "tactix", rule: %q, rows: %d, cols: %d}, %d))`, rule, rows, cols, p.Bits())
			if kind := reason.Of(p, rule).Kind; got != (kind != reason.Computed) {
				t.Errorf("%v, %v: Go's reason is %v, and that the script has one is %t", p, rule, kind, got)
			}
		}
	}
}

func TestTheSiteHasTheNameOfEachTrapAndPicture(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run("var self = {}; %s", strings.TrimSuffix(siteScript(t), static.SiteScript))
	wantScript(e, `self.fromServer.facts.proofs.flatMap(({traps, cases}) => [
		...traps.map(({name}) => "trap." + name), ...cases.flatMap(({name}) => name ? "picture." + name : []),
	]).filter((id) => !self.fromServer.words[id]).length`, "0")
}

func TestBundlesPairOff(t *testing.T) {
	t.Parallel()
	wantScript(newEngine(t), "JSON.stringify(js.nim.bundlesOf([3, 1, 7]))",
		`[{"size":4,"unpaired":2,"pairs":[]},{"size":2,"pairs":[[0,2]]},{"size":1,"unpaired":2,"pairs":[[0,1]]}]`)
}
