package script_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/problem"
)

// fileEngine returns one that has all the file's tables, in the global "tables".
func (c course) fileEngine(t testing.TB) engine {
	e := toldEngine(t)
	e.run("var tables = {}")
	for name, pack := range c.packs {
		if table, ok := strings.CutPrefix(name, "table:"); ok {
			e.let("table", string(pack))
			e.run("tables[%q] = table", table)
		}
	}
	return e
}

// anyPosition returns one that the file holds.
func anyPosition(rng *rand.Rand) game.Position {
	kind := game.Kind(rng.IntN(3))
	if kind == game.TacTix {
		return Must(game.FullBoard(4-rng.IntN(4)*rng.IntN(2), 4-rng.IntN(4)*rng.IntN(2))).WithBits(rng.Uint64())
	}
	heaps := make([]int, kind.MinHeaps()+rng.IntN(game.MaxHeaps-kind.MinHeaps()+1))
	return Must(game.NewHeaps(kind, heaps...)).WithBits(rng.Uint64())
}

func TestALookupRanksAsGoDoes(t *testing.T) {
	t.Parallel()
	e, rng := newCourse(t).fileEngine(t), rand.New(rand.NewPCG(1, 2))
	View(t, 4, func(v *tablebase.View) {
		for range 600 {
			p, rule := anyPosition(rng), game.Rule(rng.IntN(2))
			ranking := Must(v.Rank(p, rule))
			want := []string{fmt.Sprint(ranking.Win)}
			for _, m := range ranking.Moves {
				want = append(want, fmt.Sprint(m.Move, " ", m.Win, " ", m.MovesLeft))
			}
			e.run("var {field, now} = engine.address.placeOf(%q, %q, %q)", p.Kind(), rule, p)
			got := eval[[]string](e, `(table = tables[engine.table.tableName(field)], [
				String(!engine.table.lossesIn(table)(now)),
				...engine.ranking.rankingOf(table, now).map(
					(move) => [js.position.notationOf(field, move.take), move.wins, move.length].join(" ")),
			])`)
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%v %v, %v:\nthe script: %q\nGo:         %q", p.Kind(), p, rule, got, want)
			}
		}
	})
}

// typed returns the position that the script reads from a text, or else its words of refusal.
func typed(e engine, kind game.Kind, text string) (position, refusal string) {
	e.run(`var read = engine.refusal.attempt(() => engine.address.readPasted(%q, "misere", %s))`,
		kind, Must(json.Marshal(text)))
	return eval[string](e, `read.field && js.position.printed(read.field, read.now)`),
		plain(eval[string](e, `read.inWords?.(words)`))
}

func TestTheFileReadsTheCommonFormsOfAPosition(t *testing.T) {
	t.Parallel()
	e := toldEngine(t)
	for kind, texts := range map[game.Kind][]string{
		game.TacTix: {
			"110/011", " 110\r\n011\n", "۱۱۰/۰۱۱", "xx./.xx", "1 1 0\n0 1 1", "1\t1\t0\n0\t1\t1", "1,1,0\n0,1,1", "110 011",
			"110,011", "3x4", "۲×۳", "110011001", notation.Diagram(Board("110/011")),
			"http://example.org/fa/play?pos=110/011&move=a1&move=b1-b2&at=1", "example.org/en/lookup?pos=11%2F01",
			"", "11/1", "12/11", "xo/ox", "7x7", "0x2", "1100110", "https://example.org/about",
			"http://example.org/en/play?game=nim",
		},
		game.Nim:   {"3,5", "۳،۵", "3 5 15", "3\n5", "7", notation.Diagram(game.Nim.Start()), "3,16", "1,2,3,4,5"},
		game.Queen: {"7, 5", "7"},
	} {
		for _, text := range texts {
			got, refusal := typed(e, kind, text)
			want, err := notation.Parse(kind, text)
			if err == nil && got != want.String() || err != nil && refusal != plain(string(problem.Words(english, err).HTML())) {
				t.Errorf("%q: the script has %q %q, Go has %v, %v", text, got, refusal, want, err)
			}
		}
	}
	for text, want := range map[string]string{"5x5": "needs the site", "[[1,0],[1,1]]": "cannot read", "<b>": "<"} {
		if _, refusal := typed(e, game.TacTix, text); !strings.Contains(refusal, want) {
			t.Errorf("%q is refused with %q, want %q in that", text, refusal, want)
		}
	}
}

func TestWhateverTheFileReadsGoReadsAlike(t *testing.T) {
	t.Parallel()
	e, rng, read := toldEngine(t), rand.New(rand.NewPCG(1, 2)), 0
	signs := []rune("11110000xo.-●·//\n\n  ,,;|\t23a")
	for range 20000 {
		text, kind := make([]rune, 1+rng.IntN(9)), game.Kind(rng.IntN(2))
		for i := range text {
			text[i] = signs[rng.IntN(len(signs))]
		}
		got, _ := typed(e, kind, string(text))
		if got == "" {
			continue
		}
		read++
		if want, err := notation.Parse(kind, string(text)); err != nil || got != want.String() {
			t.Errorf("%v %q: the script has %s, Go has %v, %v", kind, string(text), got, want, err)
		}
	}
	if read < 1000 {
		t.Errorf("only %d texts were read", read)
	}
}

func TestAPuzzleHasTheSitesKeyAndSolution(t *testing.T) {
	t.Parallel()
	c, rng := newCourse(t), rand.New(rand.NewPCG(1, 2))
	e := c.fileEngine(t)
	for range 100 {
		p := game.TacTix.Start().WithBits(rng.Uint64() | 1)
		e.run(`var puzzle = engine.puzzle.readPuzzle([["pos", %q]]), table = tables[engine.table.tableName(puzzle.field)],
			answer = engine.puzzle.answerTo(words, table, puzzle)`, p)
		page, _ := c.get(t, "/en/puzzles?pos="+p.String(), "")
		hints := page.Find("details.hint > div:not(.why)").Map(func(_ int, s *goquery.Selection) string { return text(s) })
		got := fmt.Sprint(eval[string](e, "engine.puzzle.keyOf(puzzle)"), plain(eval[string](e, "answer.solution")),
			plain(eval[string](e, `answer.hints.join(" ")`)))
		want := fmt.Sprint(address.PuzzleKey(study.Exercise{Question: study.Side, Position: p}),
			text(page.Find(".why > :last-child > p").First()), strings.Join(hints, " "))
		if got != want {
			t.Errorf("%v:\nthe script: %s\nthe site:   %s", p, got, want)
		}
	}
}

func TestAGameGoesOnFromItsAddressAsOnTheSite(t *testing.T) {
	t.Parallel()
	c, rng := newCourse(t), rand.New(rand.NewPCG(1, 2))
	e := c.fileEngine(t)
	for i := range 60 {
		start := anyPosition(rng)
		if i < 4 {
			start = start.WithBits(0)
		}
		query := fmt.Sprintf("pos=%v&game=%v&rule=%v&opponent=%s&first=%s", start, start.Kind(), game.Rule(rng.IntN(2)),
			[]string{"learner", "expert"}[rng.IntN(2)], address.FirstWord(rng.IntN(2) == 0))
		moves := 0
		for p := start; !p.Empty() && rng.IntN(3) > 0; moves++ {
			m := p.Moves()[rng.IntN(len(p.Moves()))]
			p, query = p.Play(m), query+"&move="+m.String()
		}
		query += fmt.Sprint("&at=", rng.IntN(moves+1))
		e.run(`var query = engine.address.readQuery(%q), {field, now} = engine.address.readPlace(query),
			table = tables[engine.table.tableName(field)],
			setup = engine.match.setupOf(field, now, "learner"),
			match = {setup, table, state: engine.match.firstState(setup)};
			match.state = engine.address.readState(match, query).state`, query)
		page, _ := c.get(t, "/en/play?"+query, "")
		m := &match{engine: e, course: c, id: "game", seen: map[string]bool{}}
		m.region, m.trail = page.Find("#game"), []string{query}
		m.walk(rand.New(rand.NewPCG(3, uint64(i))), 6) // of its own, since the site's replies are not seeded
	}
}
