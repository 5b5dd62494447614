package script_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/problem"
)

var english = Must(data.Load(data.Files))[0]

// A table is one of the file's, in an engine, beside the tablebase that it was made from.
type table struct {
	engine
	view  *tablebase.View
	top   game.Position
	rule  game.Rule
	moves map[uint64]int // the place of each, by the pieces that it takes
}

func TestTheRulesAreGosOnEveryPosition(t *testing.T) {
	t.Parallel()
	c := newCourse(t)
	e := toldEngine(t)
	e.run(`const { takenBy } = engine.table, { choices } = engine.opponent,
		{ moveOf } = engine.selection, { gradeOf } = engine.grade`)
	View(t, 4, func(v *tablebase.View) {
		for _, g := range []play.Game{
			{Start: game.TacTix.Start(), Rule: game.Misere}, {Start: game.TacTix.Start(), Rule: game.Normal},
			{Start: game.Nim.Start().WithBits(0xfff), Rule: game.Normal},
			{Start: game.Queen.Start().WithBits(0xff), Rule: game.Normal},
		} {
			tb := table{e, v, g.Start, g.Rule, map[uint64]int{}}
			for i, m := range g.Start.Moves() {
				tb.moves[m.Taken().Bits()] = i
			}
			c.letTable(e, fmt.Sprint(g.Start.Kind(), " ", g.Start, " ", g.Rule))
			tb.compareOpponents()
			tb.compareGrades()
			if g.Rule == game.Normal { // a selection is the same under both
				tb.compareSelections()
			}
		}
	})
}

// positions returns them in the table's order, the empty one first.
func (tb table) positions() []game.Position { return slices.Collect(tb.top.All()) }

// compare holds an expression equal to decide, for every position with pieces.
func (tb table) compare(what, expression string, decide func(game.Position) string) {
	tb.Helper()
	lines := tb.run(`Array.from(table.values, (_, position) => position && %s).join("\n")`, expression)
	got := strings.Split(lines.String(), "\n")
	positions := tb.positions()
	if len(got) != len(positions) {
		tb.Fatalf("the script has %d positions, Go has %d", len(got), len(positions))
	}
	for i, p := range positions[1:] {
		if want := decide(p); got[i+1] != want {
			tb.Fatalf("%s in %v, %v: the script has %q, Go has %q", what, p, tb.rule, got[i+1], want)
		}
	}
}

func (tb table) choices(o play.Opponent, p game.Position) string {
	var moves []int
	for _, m := range Must(o.Choices(tb.view, p, tb.rule)) {
		moves = append(moves, tb.moves[m.Taken().Bits()])
	}
	slices.Sort(moves)
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(moves), "[]"), " ", ",")
}

// compareOpponents needs no Beginner, who plays as Learner does on a full board.
func (tb table) compareOpponents() {
	tb.compare("Expert", `choices(table, position, "expert")`, func(p game.Position) string {
		return tb.choices(play.Expert, p)
	})
	tb.compare("Learner", `choices(table, position, "learner")`, func(p game.Position) string {
		return tb.choices(play.Learner, p)
	})
}

func (tb table) compareSelections() {
	tb.run("var said = {}, say = (move) => typeof move === 'number' ? move : said[move] ??= words(move)")
	tb.compare("a selection", "say(moveOf(table, position))", func(p game.Position) string {
		next, _, err := play.Game{Start: tb.top, Opponent: play.Human}.Step(tb.view, play.Input{Move: true, Selection: p})
		if err != nil {
			return problem.Words(english, err).String()
		}
		return fmt.Sprint(tb.moves[next.Moves[0].Taken().Bits()])
	})
}

// compareGrades grades each of three moves, in each kind of exercise. They are always the last legal one, which Go
// finds.
func (tb table) compareGrades() {
	var lastMoves []int
	for _, p := range tb.positions() {
		last := -1
		if moves := p.Moves(); len(moves) > 0 {
			last = tb.moves[moves[len(moves)-1].Taken().Bits()]
		}
		lastMoves = append(lastMoves, last)
	}
	tb.let("lastMoves", string(Must(json.Marshal(lastMoves))))
	tb.run(`var find = {question: "find"}, side = {question: "side"};
		function grades(start) {
			const moves = [], first = {start, opponent: "expert", computerFirst: false, moves, at: 0}, second = {start, opponent: "expert", computerFirst: true, moves, at: 0};
			let all = "";
			for (let now = start; now > 0 && first.at < 3; now -= takenBy(table, lastMoves[now])) {
				first.at = second.at = moves.push(lastMoves[now]);
				all += gradeOf(table, find, first) + " " + gradeOf(table, side, first) + " " + gradeOf(table, side, second) + " ";
			}
			return all;
		}`)
	tb.compare("the grades", "grades(position)", func(p game.Position) (all string) {
		ranking := Must(tb.view.Rank(p, tb.rule))
		grade := func(q study.Question, g play.Game, computerFirst bool) string {
			g.ComputerFirst = computerFirst
			return string(Must(study.Key{Question: q, Ranking: ranking}.Grade(tb.view, g))) + " "
		}
		for g := (play.Game{Start: p, Rule: tb.rule, Opponent: play.Expert}); !g.Over() && g.At() < 3; {
			moves := g.Now().Moves()
			g = g.Play(moves[len(moves)-1])
			all += grade(study.Find, g, false) + grade(study.Side, g, false) + grade(study.Side, g, true)
		}
		return all
	})
}
