package block

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A quiz is an exercise whose right answers are marked in its markup, so that
// it needs no request. Each kind gives it a body, made of picks.
type quiz struct {
	task     templates.Task
	position game.Position
	rule     game.Rule
	body     func(part.Context, *picks) (templ.Component, error)
}

func (q quiz) draw(c part.Context, mode templates.PickMode) (templ.Component, error) {
	return q.body(c, &picks{id: q.task.ID, mode: mode})
}

func (q quiz) Draw(c part.Context, at address.Block) (part.Reply, error) {
	asked, err := q.body(c, &picks{id: q.task.ID, mode: templates.Asked, at: at, linked: c.Script == nil})
	if err != nil {
		return part.Reply{}, err
	}
	told, err := q.draw(c, templates.Told)
	return part.Show(templates.Quiz(c.L, q.task, asked, told)), err
}

func (q quiz) Print(c part.Context) ([]part.Printed, error) {
	blank, err := q.draw(c, templates.Blank)
	if err != nil {
		return nil, err
	}
	told, err := q.draw(c, templates.Told)
	return []part.Printed{{Position: q.position, Item: templates.Item{
		Rule:     part.RuleName(c.L, q.rule),
		Question: templates.PrintedQuiz(q.task, blank),
		Picture:  told,
		Answer:   c.L.T("quiz.key"),
		Why:      q.task.Why,
	}}}, err
}

// picks makes the picks of one drawing of a quiz, each with a name of its own.
type picks struct {
	id    string
	mode  templates.PickMode
	count int

	at     address.Block
	linked bool // each answer leads to the address at which it is chosen
}

// one returns the next pick.
func (p *picks) one(label string, answers ...templates.PickAnswer) templates.Pick {
	p.count++
	pick := templates.Pick{Quiz: p.id, Number: p.count, Label: label, Mode: p.mode, Answers: slices.Clone(answers)}
	if !p.linked {
		return pick
	}
	for i := range pick.Answers {
		a, next := &pick.Answers[i], i+1
		if a.Chosen = p.at.Picked(p.count) == next; a.Chosen && len(answers) == 1 {
			next = 0 // a checkbox lets go
		}
		a.To = p.at.WithPick(p.count, next, pick.Name())
	}
	return pick
}

// result asks whether a position wins or loses.
func (p *picks) result(l *data.Language, win bool) templates.Pick {
	return p.one(l.S("quiz.result"),
		templates.PickAnswer{Text: l.S("outcome.win"), Right: win},
		templates.PickAnswer{Text: l.S("outcome.loss"), Right: !win})
}

// Quiz draws a screen's exercise as it is asked and as it is told, or nothing if it is a game.
func (s Screen) Quiz(c part.Context) (asked, told templ.Component, err error) {
	if s.quiz == nil {
		return nil, nil, nil
	}
	if asked, err = s.quiz.draw(c, templates.Asked); err != nil {
		return nil, nil, err
	}
	told, err = s.quiz.draw(c, templates.Told)
	return asked, told, err
}
