package block

import (
	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() {
	registerExercise(
		"challenge",
		func(_ *fields, task templates.Task) Exercise { return challenge{task, study.Challenges()} },
	)
}

// challenge is the exercise of beating Expert from each opening, with no help.
type challenge struct {
	task  templates.Task
	games []study.Exercise
}

func (ch challenge) tick(item int) string { return ch.task.Tick + "/" + ch.games[item].Last.String() }

func (ch challenge) Draw(c part.Context, at address.Block) (part.Reply, error) {
	l := c.L
	item, err := at.Item(len(ch.games))
	if err != nil {
		return part.Reply{}, err
	}
	a, err := at.WithItem(item).Playout(ch.games[item], false)
	if err != nil {
		return part.Reply{}, err
	}
	key, err := a.Key(c.View)
	if err != nil {
		return part.Reply{}, err
	}
	view, err := part.Exercise(c, ch.task, part.Answer{Key: key}, a)
	if err != nil {
		return part.Reply{}, err
	}
	view.Question, view.Earns, view.Solution = l.S(
		"challenge.question",
	), ch.tick(
		item,
	)+" "+templates.Medal, templ.NopComponent
	view.Form.More = nextItem(l, at, item, len(ch.games), view.Solved)
	view.After = Certificate(l)
	view.Series = &templates.Series{Label: l.S("challenge.series")}
	for i, e := range ch.games {
		view.Series.Items = append(view.Series.Items, templates.SeriesItem{
			Link:   templates.Link{Label: e.Last.String(), To: at.WithItem(i).String(), Current: i == item},
			Board:  &templates.Board{Position: e.Position, Gone: e.Last.Taken(), Use: templates.Thumbnail},
			Tick:   ch.tick(i),
			Reward: "★",
		})
	}
	return part.ShowGame(a.Game, view.Draw(l)), nil
}

// Certificate returns the one that goes with the medal.
func Certificate(l *data.Language) templ.Component {
	return templates.Victory(l, tick("beat-expert", "champion"), len(study.Challenges()))
}

// Print gives nothing: on paper there is no Expert to beat.
func (challenge) Print(part.Context) ([]part.Printed, error) { return nil, nil }
