package block

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/part"
)

func init() { registerExercise("tree", readTree) }

// readTree reads the quiz of labelling the game tree of a small position.
func readTree(f *fields, task templates.Task) Exercise {
	const most = 5
	f.needHints(task)
	kind, rule := f.gameAndRule()
	root := f.position(kind)
	if root.Pieces() > most {
		f.check(f.line, fmt.Errorf("a tree of more than %d pieces fits on no page", most))
	}
	task.Question = f.lesson.language.S("quiz.tree")
	return quiz{task, root, rule, func(c part.Context, p *picks) (templ.Component, error) {
		grown, err := study.Grow(c.View, root, rule)
		return templates.Tree(c.L, branch(c.L, grown, p)), err
	}}
}

// branch asks for every label but those of the leaves, which give the pupil a start.
func branch(l *data.Language, t study.Tree, p *picks) templates.Branch {
	b := templates.Branch{Position: t.Position, Label: p.result(l, t.Win)}
	if len(t.Children) == 0 {
		b.Label.Mode = templates.Told
	}
	for _, child := range t.Children {
		b.Children = append(b.Children, branch(l, child, p))
	}
	return b
}
