package block

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() {
	registerExercise("weigh", func(_ *fields, task templates.Task) Exercise { return weigh{task} })
}

// weigh is the exercise of finding a small shape's heaps, by playing it beside them.
type weigh struct{ task templates.Task }

func (w weigh) Draw(c part.Context, at address.Block) (part.Reply, error) {
	const noRun = -1
	l := c.L
	item, itemErr := at.Item(len(study.Weighed))
	run, runErr := at.Number("run", 0, len(study.Weights)-1, noRun)
	if err := cmp.Or(itemErr, runErr); err != nil {
		return part.Reply{}, err
	}
	small, here := study.Weighed[item], at.WithItem(item)
	var pan game.Position
	if run != noRun {
		pan = study.Pan(run)
	}
	a, err := here.WithNumber("run", max(run, 0)).Playout(study.Weighing(small, pan), true)
	if err != nil {
		return part.Reply{}, err
	}
	if run == noRun {
		a = a.Waiting()
	}
	key, err := a.Key(c.View)
	if err != nil {
		return part.Reply{}, err
	}
	name := l.T("shape." + small.Name)
	found := worth(l, small)
	endings := map[study.Grade]data.Phrase{study.Won: found, study.WrongSide: l.T("weigh.unequal")}
	view, err := part.Exercise(c, w.task, part.Answer{Key: key, Endings: endings}, a)
	if err != nil {
		return part.Reply{}, err
	}

	view.Key, view.Question, view.Earns = small.Name, l.S("weigh.question", name), w.task.Tick+"/"+small.Name
	view.Series, view.Refutation, view.Review = w.series(l, at, item), nil, nil
	balanced := study.Weighing(small, study.Pan(reason.NimSum(small.Heaps)))
	view.Solution = part.AsHeaps(l, balanced.Position).Draw(l)
	sinks := []string{"right", "", "left"}[1+cmp.Compare(reason.NimSum(small.Heaps), run)]
	view.Aside, view.Before = found, templates.Scales{Shape: small.Shape, Run: pan.Trim(), Sinks: sinks}.Draw(l)
	for n, heaps := range study.Weights {
		to := here.WithNumber("run", n).String()
		view.Sides = append(view.Sides, templates.Link{Label: part.HeapsLabel(l, heaps), To: to, Current: n == run})
	}
	view.Form.More = nextItem(l, at, item, len(study.Weighed), view.Solved)
	if run == noRun {
		view.Form.Headline, view.Form.News = l.T("weigh.which"), l.T("weigh.choose")
	}
	return part.ShowGame(a.Game, view.Draw(l)), nil
}

// worth says which heaps a shape stands for.
func worth(l *data.Language, small reason.Small) data.Phrase {
	name, heaps := l.T("shape."+small.Name), data.Text(part.HeapsLabel(l, small.Heaps))
	if len(small.Heaps) == 2 {
		return l.T("weigh.pair", name, heaps)
	}
	return l.T("weigh.answer", name, heaps)
}

func (w weigh) series(l *data.Language, at address.Block, open int) *templates.Series {
	series := &templates.Series{Label: l.S("weigh.series")}
	for i, small := range study.Weighed {
		series.Items = append(series.Items, templates.SeriesItem{
			Link:   templates.Link{Label: l.S("shape." + small.Name), To: at.WithItem(i).String(), Current: i == open},
			Board:  &templates.Board{Position: small.Shape, Use: templates.Thumbnail},
			Tick:   w.task.Tick + "/" + small.Name,
			Reward: part.HeapsLabel(l, small.Heaps),
		})
	}
	return series
}

// nextItem returns the button that leads through a series.
func nextItem(l *data.Language, at address.Block, item, items int, solved bool) []templates.Button {
	return []templates.Button{
		{Label: l.S("exercise.next"), To: at.WithItem((item + 1) % items).String(), Primary: solved, Push: true},
	}
}

func (w weigh) Print(c part.Context) (items []part.Printed, err error) {
	l := c.L
	var runs []string
	for _, heaps := range study.Weights {
		runs = append(runs, part.HeapsLabel(l, heaps))
	}
	for _, small := range study.Weighed {
		picture := templates.Board{Position: small.Shape, Use: templates.Picture}
		items = append(items, part.Printed{Position: small.Shape, Item: templates.Item{
			Rule:     part.RuleName(l, game.Normal),
			Question: templates.PrintedQuestion(l, picture, l.S("weigh.printed"), runs),
			Picture:  templ.NopComponent,
			Answer:   worth(l, small),
		}})
	}
	return items, nil
}
