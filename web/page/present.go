package page

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func presentPage(r request) (part.Reply, error) {
	a, err := address.ParsePresent(r.query, data.PlanNames)
	if err != nil {
		return part.Reply{}, err
	}
	l, plan := r.L, r.edition.plans[a.Plan]
	last := len(plan.Screens)
	number := min(a.Screen, last)
	screen := plan.Screens[number-1]
	g, err := a.At(number).Game(r.query, screen.Game)
	if err != nil {
		return part.Reply{}, err
	}
	if a.Screen > last { // its moves were made on another board
		return part.Reply{}, part.SeeOther(g.Showing(screen.Game.Against(g.Opponent)))
	}
	view := templates.Present{
		Ask: screen.Ask, Skip: screen.Skip, Quiz: plan.HasQuiz(), Plans: address.Of(l.Code, "teachers"),
		Winning: templates.Board{Position: screen.Game.Start, Marked: screen.Move.Taken(), Use: templates.Picture},
		Place:   l.S("present.place", number, last), Plan: a.Plan, Screen: number, Screens: last,
	}
	if number > 1 {
		view.Previous = a.At(number - 1).String()
	}
	if number < last {
		view.Next = a.At(number + 1).String()
	}
	if view.Answer, err = screen.Answer(r.Context); err != nil {
		return part.Reply{}, err
	}
	if view.Asked, view.Told, err = screen.Quiz(r.Context); err != nil {
		return part.Reply{}, err
	}
	if view.Asked == nil {
		if view.Game, view.Opponents, err = part.ClassGame(r.Context, g); err != nil {
			return part.Reply{}, err
		}
	}
	reply := part.ShowGame(g, view.Draw(l))
	reply.Title, reply.About = part.Title(l, data.Text(plan.Title+" · "+view.Place)), plan.About
	reply.Bare = true
	return reply, nil
}
