package block

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() {
	registerExercise("drill", func(_ *fields, task templates.Task) Exercise { return drill{task} })
}

// drill deals the hard positions of the proof, turned and flipped.
type drill struct{ task templates.Task }

const symmetries = 8

func (d drill) tick(item int) string { return d.task.Tick + "/" + strconv.Itoa(item+1) }

func (d drill) Draw(c part.Context, at address.Block) (part.Reply, error) {
	l, items := c.L, len(reason.HardPositions())
	if deal, ok := at.Deal(items); ok {
		item := study.DealDrill(part.NewRand(), deal.Seen)
		if len(deal.Again) > 0 {
			item = deal.Again[0]
		}
		return part.Reply{}, part.SeeOther(at.WithItem(item).WithNumber("turn", rand.IntN(symmetries)))
	}
	item, itemErr := at.Item(items)
	turn, turnErr := at.Number("turn", 0, symmetries-1, 0)
	if err := cmp.Or(itemErr, turnErr); err != nil {
		return part.Reply{}, err
	}
	e := study.Drill(item, game.Symmetry(turn))
	key, err := e.Key(c.View)
	if err != nil {
		return part.Reply{}, err
	}
	a, err := at.WithItem(item).WithNumber("turn", turn).Exercise(e)
	if err != nil {
		return part.Reply{}, err
	}
	why, err := reason.Explain(c.View, key.Ranking)
	if err != nil {
		return part.Reply{}, err
	}
	task := d.task
	task.Hints = append(task.Hints[:len(task.Hints):len(task.Hints)], part.Idea(l, why))
	view, err := part.Exercise(c, task, part.Answer{Key: key, Explained: why.Move, Why: &why}, a)
	if err != nil {
		return part.Reply{}, err
	}
	view.Deck, view.Key, view.Earns = d.task.Tick, strconv.Itoa(item+1), d.tick(item)
	view.Form.More = []templates.Button{
		{Label: l.S("exercise.next"), To: at.DealAfter(item), Primary: view.Solved, Push: true, Deals: true},
	}
	view.Series = &templates.Series{Label: l.S("drill.series")}
	for i := range items {
		link := templates.Link{Label: l.Number(i + 1)}
		view.Series.Items = append(view.Series.Items, templates.SeriesItem{Link: link, Tick: d.tick(i)})
	}
	return part.ShowGame(a.Game, view.Draw(l)), nil
}

func (drill) deals(at address.Block) (deal string, choices []string) {
	for item := range reason.HardPositions() {
		for turn := range symmetries {
			choices = append(choices, at.WithItem(item).WithNumber("turn", turn).String())
		}
	}
	return at.DealAfter(0), choices
}

func (drill) Print(c part.Context) (items []part.Printed, err error) {
	for i := range reason.HardPositions() {
		key, err := study.Drill(i, game.Symmetry(i%symmetries)).Key(c.View)
		if err != nil {
			return nil, err
		}
		item, err := part.Print(c, key)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}
