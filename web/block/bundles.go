package block

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/part"
)

func init() { registerExercise("bundles", readBundles) }

// readBundles reads the quiz of splitting Nim heaps into bundles, and pairing those.
func readBundles(f *fields, task templates.Task) Exercise {
	f.needHints(task)
	position := f.position(game.Nim)
	task.Question = f.lesson.language.S("quiz.bundles")
	return quiz{task, position, game.Normal, func(c part.Context, p *picks) (templ.Component, error) {
		l, heaps := c.L, position.Heaps()
		if p.mode == templates.Told {
			return part.Bundles(heaps).Draw(l), nil
		}
		var view templates.Splitting
		columns := reason.Bundles(heaps)
		for i, n := range heaps {
			heap := templates.HeapToSplit{Size: l.Number(n)}
			for _, column := range columns {
				answer := templates.PickAnswer{Text: l.Number(column.Size), Right: slices.Contains(column.Heaps, i)}
				heap.Bundles = append(heap.Bundles, p.one(l.S("quiz.heap", n), answer))
			}
			view.Heaps = append(view.Heaps, heap)
		}
		for _, column := range columns {
			paired := len(column.Heaps)%2 == 0
			view.Pairs = append(view.Pairs, p.one(l.S("quiz.size", column.Size),
				templates.PickAnswer{Text: l.S("quiz.paired"), Right: paired},
				templates.PickAnswer{Text: l.S("quiz.unpaired"), Right: !paired}))
		}
		return view.Draw(l), nil
	}}
}
