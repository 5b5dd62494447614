package script_test

import (
	"errors"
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
	for _, g := range []play.Game{
		{Start: game.TacTix.Start(), Rule: game.Misere}, {Start: game.TacTix.Start(), Rule: game.Normal},
		{Start: game.Nim.Start(), Rule: game.Normal}, {Start: game.Queen.Start(), Rule: game.Normal},
	} {
		name := fmt.Sprint(g.Start.Kind(), " ", g.Start, " ", g.Rule)
		t.Run(strings.ReplaceAll(name, "/", ""), func(t *testing.T) {
			t.Parallel()
			c := newCourse(t)
			View(t, 4, func(v *tablebase.View) {
				tb := table{c.engine(t), v, g.Start, g.Rule, map[uint64]int{}}
				for i, m := range g.Start.Moves() {
					tb.moves[m.Taken().Bits()] = i
				}
				tb.let("table", c.unpack("table:"+name))
				tb.run("const { legalMoves, takenBy } = js.table, { choices } = js.opponent, { moveOf } = js.selection, { gradeOf } = js.grade")
				tb.compareOpponents()
				tb.compareGrades()
				if g.Rule == game.Normal { // a selection is the same under both
					tb.compareSelections()
				}
			})
		})
	}
}

// compare holds an expression equal to decide, for every position with pieces.
func (tb table) compare(what, expression string, decide func(game.Position) string) {
	tb.Helper()
	got := strings.Split(tb.run(`Array.from(table.values, (_, position) => position && %s).join("\n")`, expression).String(), "\n")
	for p := range tb.top.All() {
		if _, err := tb.top.Take(p.Heaps()...); len(p.Heaps()) > 0 && errors.Is(err, game.ErrNoPiece) {
			continue
		}
		if !p.Empty() && got[0] != decide(p) {
			tb.Fatalf("%s in %v: the script has %q, Go has %q", what, p, got[0], decide(p))
		}
		got = got[1:]
	}
	if len(got) > 0 {
		tb.Errorf("%s: the script has %d positions more than Go", what, len(got))
	}
}

func (tb table) compareOpponents() {
	for _, o := range []play.Opponent{play.Learner, play.Expert} { // Learner is Beginner on most positions
		tb.compare(string(o), fmt.Sprintf("`[${choices(table, position, %q).join(' ')}]`", o), func(p game.Position) string {
			var moves []int
			for _, m := range Must(o.Choices(tb.view, p, tb.rule)) {
				moves = append(moves, tb.moves[m.Taken().Bits()])
			}
			slices.Sort(moves)
			return fmt.Sprint(moves)
		})
	}
}

func (tb table) compareSelections() {
	tb.compare("a selection", `(move => typeof move === "number" ? move : words(move))(moveOf(table, position))`, func(p game.Position) string {
		next, _, err := play.Game{Start: tb.top, Opponent: play.Human}.Step(tb.view, play.Input{Move: true, Selection: p})
		if err != nil {
			return problem.Words(english, err).String()
		}
		return fmt.Sprint(tb.moves[next.Moves[0].Taken().Bits()])
	})
}

// compareGrades grades each of three moves, which are always the last legal one.
func (tb table) compareGrades() {
	tb.run(`const lastMoves = [], find = {question: "find"}, side = {question: "side"};
		function grades(start) {
			const moves = [];
			for (let now = start; now > 0 && moves.length < 3; now -= takenBy(table, lastMoves[now])) {
				moves.push(lastMoves[now] ??= legalMoves(table, now).pop());
			}
			return moves.map((_, i) => {
				const mine = {start, opponent: "expert", computerFirst: false, moves, at: i + 1};
				return gradeOf(table, find, mine) + " " + gradeOf(table, side, mine) + " " + gradeOf(table, side, {...mine, computerFirst: true});
			}).join(" ");
		}`)
	tb.compare("the grades", "grades(position)", func(p game.Position) string {
		var grades []string
		ranking := Must(tb.view.Rank(p, tb.rule))
		find, side := study.Key{Question: study.Find, Ranking: ranking}, study.Key{Question: study.Side, Ranking: ranking}
		for mine := (play.Game{Start: p, Rule: tb.rule, Opponent: play.Expert}); !mine.Over() && mine.At() < 3; {
			moves := mine.Now().Moves()
			mine = mine.Play(moves[len(moves)-1])
			theirs := mine
			theirs.ComputerFirst = true
			grades = append(grades, string(Must(find.Grade(tb.view, mine))), string(Must(side.Grade(tb.view, mine))), string(Must(side.Grade(tb.view, theirs))))
		}
		return strings.Join(grades, " ")
	})
}
