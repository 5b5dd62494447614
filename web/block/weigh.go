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

// weigh is the exercise of finding each small shape's heap, by playing it beside a run.
type weigh struct{ task templates.Task }

func (w weigh) Draw(c part.Context, at address.Block) (part.Reply, error) {
	const noRun = -1
	l := c.L
	item, itemErr := at.Item(len(reason.Smalls))
	run, runErr := at.Number("run", 0, study.LongestRun, noRun)
	if err := cmp.Or(itemErr, runErr); err != nil {
		return part.Reply{}, err
	}
	small, here := reason.Smalls[item], at.WithItem(item)
	a, err := here.WithNumber("run", max(run, 0)).Playout(study.Weighing(small, max(run, 0)), true)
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
	balanced := study.Weighing(small, reason.NimSum(small.Heaps))
	view.Solution = part.AsHeaps(l, balanced.Position).Draw(l)
	view.Aside, view.Before = found, scales(small, run).Draw(l)
	for n := range study.LongestRun + 1 {
		to := here.WithNumber("run", n).String()
		view.Sides = append(view.Sides, templates.Link{Label: l.Number(n), To: to, Current: n == run})
	}
	view.Sides[0].Label = l.S("weigh.none")
	view.Form.More = nextItem(l, at, item, len(reason.Smalls), view.Solved)
	if run == noRun {
		view.Form.Headline, view.Form.News = l.T("weigh.which"), l.T("weigh.choose")
	}
	return part.ShowGame(a.Game, view.Draw(l)), nil
}

// worth says which heaps a shape stands for.
func worth(l *data.Language, small reason.Small) data.Phrase {
	name, heaps := l.T("shape."+small.Name), data.Text(part.HeapsLabel(l, small.Heaps))
	if reason.NimSum(small.Heaps) == 0 {
		return l.T("weigh.alone", name, heaps)
	}
	return l.T("weigh.answer", name, heaps)
}

func scales(small reason.Small, run int) templates.Scales {
	s := templates.Scales{Shape: small.Shape}
	if run > 0 {
		s.Run, _ = game.FullBoard(1, run) // a size that there is
	}
	s.Sinks = []string{"right", "", "left"}[1+cmp.Compare(reason.NimSum(small.Heaps), run)]
	return s
}

func (w weigh) series(l *data.Language, at address.Block, open int) *templates.Series {
	series := &templates.Series{Label: l.S("weigh.series")}
	for i, small := range reason.Smalls {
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
	runs := []string{l.S("weigh.none")}
	for n := range study.LongestRun {
		runs = append(runs, l.Number(n+1))
	}
	for _, small := range reason.Smalls {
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
