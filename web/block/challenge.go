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
	registerExercise("challenge", readChallenge)
	register("champion", readChampion)
}

// A challenge is a series of games to win against Expert, with no help.
type challenge struct {
	task  templates.Task
	kind  string // names its messages
	games []study.Exercise
	items string // begins the tick of each game
}

// readChallenge reads the exercise whose tick is the medal, so that it is done for all who have one.
func readChallenge(f *fields, task templates.Task) Exercise {
	items := task.Tick
	task.Tick, f.lesson.Ticks[len(f.lesson.Ticks)-1] = templates.Medal, templates.Medal
	return challenge{task, "challenge", study.MedalGames(), items}
}

// readChampion reads an extra: it has a tick, but its lesson is finished without it.
func readChampion(f *fields) Block {
	f.need("why")
	id := f.id()
	task := templates.Task{
		ID: id, Tick: tick(f.lesson.Name, id), Title: f.lesson.language.S("champion.title"),
		Text: f.paragraphs("text"), Why: f.paragraphs("why"),
	}
	return challenge{task, "champion", study.ChampionGames(), task.Tick}
}

func (ch challenge) tick(item int) string { return ch.items + "/" + ch.games[item].Last.String() }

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
	view.Question, view.Earns, view.Solution = l.S(ch.kind+".question"), ch.tick(item), templ.NopComponent
	view.Form.More = nextItem(l, at, item, len(ch.games), view.Solved)
	if ch.task.Tick == templates.Medal {
		view.After = Certificate(l)
	}
	view.Series = &templates.Series{Label: l.S(ch.kind + ".series")}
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
	return templates.Victory(l, tick("beat-expert", "champion"), len(study.ChampionGames()))
}

// Print gives nothing: on paper there is no Expert to beat.
func (challenge) Print(part.Context) ([]part.Printed, error) { return nil, nil }
