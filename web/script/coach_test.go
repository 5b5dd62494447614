package script_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/part"
)

// strategy returns what each of the card's answers to a move leaves, as the script prints it.
func strategy(before game.Position, m game.Move) string {
	var leaves []string
	for _, answer := range reason.Strategy(before, m) {
		leaves = append(leaves, fmt.Sprint(before.Play(m).Play(answer).Bits()))
	}
	slices.Sort(leaves)
	return strings.Join(leaves, ",")
}

// Every position is met once after a move that cannot be copied, and again after each move from a symmetric board.
func TestTheCoachAnswersAsTheStrategyDoes(t *testing.T) {
	t.Parallel()
	var pairs [][2]uint64
	var want []string
	ask := func(before game.Position, m game.Move) {
		pairs, want = append(pairs, [2]uint64{before.Bits(), before.Play(m).Bits()}), append(want, strategy(before, m))
	}
	full := game.TacTix.Start()
	for p := range full.All() {
		if gaps := full.WithBits(^p.Bits()).Squares(); len(gaps) > 0 {
			before := p.WithBits(p.Bits() | 1<<(8*gaps[0].Row+gaps[0].Col))
			ask(before, Must(before.Select(gaps[0])))
		}
		if reason.Symmetric(p) {
			for _, m := range p.Moves() {
				ask(p, m)
			}
		}
	}
	e := toldEngine(t)
	e.let("pairs", string(Must(json.Marshal(pairs))))
	got := strings.Split(e.run(`const { answerOf, twinOfMove } = js.strategy, field = {rows: 4, cols: 4, rule: "misere"};
		pairs.map((pair) => answerOf(strategy, field, pair[1], twinOfMove(field, pair[1], pair[0]))?.leaves.sort()).join("\n")`).String(), "\n")
	for i, pair := range pairs {
		if got[i] != want[i] {
			t.Fatalf(
				"from %v to %v, the coach leaves [%s], and the strategy [%s]",
				full.WithBits(pair[0]),
				full.WithBits(pair[1]),
				got[i],
				want[i],
			)
		}
	}
}

func TestTheCoachAnswersAsTheStrategyDoesOnFiveByFive(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	for i, proofCase := range reason.FiveByFive.Cases() {
		moves := reason.UnlikeMoves(proofCase.Position)
		for _, m := range []game.Move{moves[i%len(moves)], moves[len(moves)-1]} {
			got := e.run(
				`var field = {rows: 5, cols: 5, rule: "misere"}; String(js.strategy.answerOf(strategy, field, %d, js.strategy.twinOfMove(field, %[1]d, %d)).leaves.sort())`,
				proofCase.Position.Play(m).Bits(),
				proofCase.Position.Bits(),
			).String()
			if want := strategy(proofCase.Position, m); got != want {
				t.Fatalf("after %v in %v, the coach leaves [%s], and the strategy [%s]", m, proofCase.Position, got, want)
			}
		}
	}
}

// advice is what the tests read of the coach's.
type advice struct {
	Sentence, Mood string
	Heaps          []int
	Groups, Trap   []struct{ Cells []int }
	Twin           *struct {
		To   []int
		Safe bool
	}
	Picture *struct{ Name string }
}

// advise asks the coach about the last of some positions, with squares selected.
func advise(e engine, v *tablebase.View, rule game.Rule, line []game.Position, selection []game.Square) advice {
	scene := part.Scene{
		Kind:     "tactix",
		Rule:     rule.String(),
		Opponent: "expert",
		Free:     true,
		Lost:     !Must(v.Lookup(line[len(line)-1], rule)).Win,
	}
	for _, p := range line {
		scene.Line = append(scene.Line, p.String())
	}
	cells := []int{}
	for _, s := range selection {
		cells = append(cells, 8*s.Row+s.Col)
	}
	a := eval[advice](e, "js.coach.adviceOnBoard(strategy, words, %s, %s)", scene, Must(json.Marshal(cells)))
	a.Sentence = plain(a.Sentence)
	return a
}

func TestWhatTheCoachSays(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	View(t, 5, func(v *tablebase.View) {
		for _, c := range []struct {
			line, selection string
			rule            game.Rule
			says, shows     string
		}{
			{"4x4", "", game.Misere, "Whoever starts here loses", "lost"},
			{"4x4 0011/1111/1111/1111", "", game.Misere, "Copy the last move", "twin [26 27] true"},
			{"4x4 0011/1111/1111/1111", "c4", game.Misere, "Select the rest", "twin [26 27] true"},
			{"4x4 0011/1111/1111/1111", "c4 d4", game.Misere, "symmetric again", "safe"},
			{"4x4 0011/1111/1111/1111", "c1 d2", game.Misere, "not a run", "unsafe twin [26 27] true"},
			{"4x4 0011/1111/1111/1111", "c1", game.Misere, "Not that. Copy", "unsafe twin [26 27] true"},
			{"1011/1011/1101/1111", "", game.Misere, "a trap, the Flags. Leave the Swan", "twin [26] false trap swan"},
			{"1011/1011/1101/1111", "c4", game.Misere, "a trap, the Flags", "unsafe trap"},
			{"1011/1011/1101/1111", "a3 b3", game.Misere, "leaves the Swan", "safe swan"},
			{"0010/1011/1111/0110", "", game.Misere, "Don’t copy now. Take a run that leaves only small groups, worth 1, 2, 3", "twin [18 26] false [3 1 2]"},
			{"1101/1101/0001/1100", "", game.Misere, "every bundle has a partner", "[2 2 3 2]"},
			{"1101/1101/0001/1100", "d1", game.Misere, "Safe: every bundle", "safe [2 2 2 2]"},
			{"1101/1101/0001/1100", "d2", game.Misere, "no partner", "unsafe [2 2 1 1 2]"},
			{"1101", "", game.Misere, "an odd number", "[]"},
			{"1101", "", game.Normal, "an even number", "[]"},
			{"111 110 100", "a1", game.Misere, "takes the last piece, and loses", "unsafe []"},
			{"11111/11111/11111/11111/11111", "", game.Normal, "a twin of the same shape", ""},
			{"5x5", "", game.Misere, "take its whole middle line", ""},
			{"5x5", "a3", game.Misere, "take its whole middle line", ""},
			{"5x5", "a3 b3 c3 d3 e3", game.Misere, "symmetric again", "safe"},
			{"11110/00111/00000/11100/01111 11100/00111/00000/11100/01111", "", game.Misere, "a trap, the Eels", "twin [33] false trap mitten-eel"},
			{"4x4 4x4 1011/1011/0001/1111", "", game.Misere, "this is the Swan", "lost swan"},
			{"4x4 4x4 0010/1011/1101/1100", "", game.Misere, "The card has no reason", "lost"},
		} {
			var line []game.Position
			var selection []game.Square
			for text := range strings.FieldsSeq(c.line) {
				line = append(line, Board(text))
			}
			for name := range strings.FieldsSeq(c.selection) {
				selection = append(selection, Must(notation.ParseSquare(name)))
			}
			a := advise(e, v, c.rule, line, selection)
			if shown := a.shown(); !strings.Contains(a.Sentence, c.says) || shown != c.shows {
				t.Errorf(
					"%s with %q: the coach says %q and shows %q, want %q and %q",
					c.line,
					c.selection,
					a.Sentence,
					shown,
					c.says,
					c.shows,
				)
			}
		}
	})
}

func (a advice) shown() string {
	shown := []string{a.Mood}
	if a.Twin != nil {
		shown = append(shown, fmt.Sprint("twin ", a.Twin.To, " ", a.Twin.Safe))
	}
	if a.Trap != nil {
		shown = append(shown, "trap")
	}
	if a.Picture != nil {
		shown = append(shown, a.Picture.Name)
	}
	if a.Heaps != nil {
		shown = append(shown, fmt.Sprint(a.Heaps))
	}
	return strings.TrimSpace(strings.Join(shown, " "))
}

func TestTheCoachNeverContradictsTheTable(t *testing.T) {
	t.Parallel()
	e, rng, safe := toldEngine(t), rand.New(rand.NewPCG(3, 4)), 0
	View(t, 5, func(v *tablebase.View) {
		for range 80 {
			full, rule := Must(game.FullBoard(2+rng.IntN(4), 2+rng.IntN(4))), game.Rule(rng.IntN(2))
			for line := []game.Position{full}; !line[len(line)-1].Empty(); {
				p := line[len(line)-1]
				ranking := Must(v.Rank(p, rule))
				m := ranking.Moves[rng.IntN(len(ranking.Moves))*rng.IntN(2)]
				a := advise(e, v, rule, line, m.Taken().Squares())
				claimsLoss := strings.HasPrefix(a.Sentence, "Not safe") || strings.HasSuffix(a.Sentence, "and loses.")
				if a.Mood == "safe" && !m.Win || claimsLoss && m.Win || strings.Contains(a.Sentence, "undefined") {
					t.Fatalf("of %v in %v, %v, which is a %s, the coach says %q", m, p, rule, m.Result(), a.Sentence)
				}
				if a.Mood == "safe" {
					safe++
				}
				line = append(line, m.After)
			}
		}
	})
	if safe < 50 {
		t.Errorf("only %d moves were called safe", safe)
	}
}

func TestThreeGroupsOfOneShapeAreNotAllTwins(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	for text, want := range map[string]string{"11111/00000/11111": "twins", "11111/00000/11111/00000/11111": "undefined"} {
		wantScript(
			e,
			fmt.Sprintf(`js.strategy.safetyOf(strategy, {rows: 5, cols: 5, rule: "normal"}, %d)`, Board(text).Bits()),
			want,
		)
	}
}

func TestTheCoachBundlesNim(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	View(t, 4, func(v *tablebase.View) {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			start := Must(notation.Parse(game.Nim, "1,3,1,9"))
			scene := part.Scene{Kind: "nim", Rule: rule.String(), Line: []string{start.String()}}
			for _, m := range Must(v.Rank(start, rule)).Moves {
				if a := eval[advice](e, "js.coach.adviceOnHeaps(words, %s, [%v])", scene, m); (a.Mood == "safe") != m.Win {
					t.Errorf("%v, which is a %s: the coach says %q", m, m.Result(), a.Sentence)
				}
			}
		}
	})
	const want = `[{"size":4,"unpaired":2,"pairs":[]},{"size":2,"pairs":[[0,2]]},{"size":1,"unpaired":2,"pairs":[[0,1]]}]`
	if got := e.run("JSON.stringify(js.nim.bundlesOf([3, 1, 7]))").String(); got != want {
		t.Errorf("the bundles of 3, 1 and 7 are %s, want %s", got, want)
	}
}
