package block

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/part"
)

func init() { registerExercise("fill", readFill) }

// readFill reads the quiz of filling lines of the computer's table, each from what its moves leave.
func readFill(f *fields, task templates.Task) Exercise {
	f.needHints(task)
	rule := f.rule(game.TacTix)
	var positions []game.Position
	for _, g := range f.split("pos") {
		positions = append(positions, g.position(game.TacTix))
	}
	task.Question = f.lesson.language.S("quiz.table")
	return quiz{task, game.TacTix.Start(), rule, func(c part.Context, p *picks) (templ.Component, error) {
		var lines []templates.FillLine
		for i, position := range positions {
			tree, err := study.Grow(c.View, position, rule)
			if err != nil {
				return nil, err
			}
			line := templates.FillLine{Name: c.L.S("quiz.line", i+1), Position: position, Label: p.result(c.L, tree.Win)}
			if p.mode != templates.Told {
				line.Leaves = leaves(c, tree, positions[:i])
			}
			lines = append(lines, line)
		}
		return templates.FillLines(c.L, lines), nil
	}}
}

// leaves labels what each move leaves. For an earlier line it gives only the number, and not the answer.
func leaves(c part.Context, tree study.Tree, earlier []game.Position) (list []templates.Leaf) {
	for _, child := range tree.Children {
		leaf := templates.Leaf{Position: child.Position, Result: child.Result(), Label: c.L.S("outcome." + child.Result())}
		shape := reason.Shape(child.Position)
		line := slices.IndexFunc(earlier, func(p game.Position) bool { return reason.Shape(p) == shape })
		if line >= 0 {
			leaf.Result, leaf.Label = "", c.L.S("quiz.line", line+1)
		}
		list = append(list, leaf)
	}
	return list
}
