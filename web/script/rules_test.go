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
	view *tablebase.View
	top  game.Position
	rule game.Rule
}

func TestTheRulesAreGosOnEveryPosition(t *testing.T) {
	t.Parallel()
	e := newCourse(t).fileEngine(t)
	e.run(`const { choices } = engine.opponent, { flawIn } = js.selection, { gradeOf } = engine.grade`)
	View(t, 4, func(v *tablebase.View) {
		for _, g := range []play.Game{
			{Start: game.TacTix.Start(), Rule: game.Misere}, {Start: game.TacTix.Start(), Rule: game.Normal},
			{Start: game.Nim.Start().WithBits(0xfff), Rule: game.Normal},
			{Start: game.Queen.Start().WithBits(0xff), Rule: game.Normal},
			{Start: Must(game.NewHeaps(game.Queen, 15, 15, 15)), Rule: game.Normal},
		} {
			tb := openTable(e, v, g.Start, g.Rule)
			tb.compareOpponents()
			tb.compareGrades()
			if g.Rule == game.Normal { // a selection is the same under both
				tb.compareSelections()
			}
		}
	})
}

func TestEachBoardHasATableOfItsValues(t *testing.T) {
	t.Parallel()
	e := newCourse(t).fileEngine(t)
	View(t, 4, func(v *tablebase.View) {
		for i := range 32 {
			tb := openTable(e, v, Must(game.FullBoard(1+i%4, 1+i/4%4)), game.Rule(i/16))
			const value = `engine.table.wins(table, position) + " " + engine.table.movesLeft(table, position)`
			tb.compare("the value", value, func(p game.Position) string {
				want := Must(v.Lookup(p, tb.rule))
				return fmt.Sprint(want.Win, want.MovesLeft)
			})
		}
	})
}

// openTable sets the globals "table" and "positions" to those of a fullest position.
func openTable(e engine, v *tablebase.View, top game.Position, rule game.Rule) table {
	var positions []uint64
	for p := range top.All() {
		positions = append(positions, p.Bits())
	}
	e.let("positions", string(Must(json.Marshal(positions))))
	e.run("table = tables[engine.table.tableName(engine.address.placeOf(%q, %q, %q).field)]", top.Kind(), rule, top)
	return table{e, v, top, rule}
}

// positions returns them in the table's order, the empty one first.
func (tb table) positions() []game.Position { return slices.Collect(tb.top.All()) }

// compare holds an expression equal to decide, for every position with pieces.
func (tb table) compare(what, expression string, decide func(game.Position) string) {
	tb.Helper()
	lines := tb.run(`positions.map((position) => position && %s).join("\n")`, expression)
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
	var moves []uint64
	for _, m := range Must(o.Choices(tb.view, p, tb.rule)) {
		moves = append(moves, m.Taken().Bits())
	}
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
	tb.run("var said = {}, say = (flaw) => flaw ? said[flaw] ??= words(flaw) : 'a move'")
	// The script is asked with no other pieces on the board, which is quicker.
	tb.compare("a selection", "say(flawIn(table.field, position, position))", func(p game.Position) string {
		_, _, err := play.Game{Start: tb.top, Opponent: play.Human}.Step(tb.view, play.Input{Move: true, Selection: p})
		if err != nil {
			return problem.Words(english, err).String()
		}
		return "a move"
	})
}

// compareGrades grades each of three moves, in each kind of exercise. They are always the last legal one, which Go
// finds.
func (tb table) compareGrades() {
	lastMoves := map[uint64]uint64{}
	for _, p := range tb.positions()[1:] {
		moves := p.Moves()
		lastMoves[p.Bits()] = moves[len(moves)-1].Taken().Bits()
	}
	tb.let("lastMoves", string(Must(json.Marshal(lastMoves))))
	tb.run(`var find = {question: "find"}, side = {question: "side"};
		function grades(start) {
			const moves = [], first = {start, opponent: "expert", computerFirst: false, moves, at: 0}, second = {start, opponent: "expert", computerFirst: true, moves, at: 0};
			let all = "";
			for (let now = start; now > 0 && first.at < 3; now -= lastMoves[now]) {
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
