package page

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func presentPage(r request) (part.Reply, error) {
	name, err := r.query.Plan(data.PlanNames)
	if err != nil {
		return part.Reply{}, err
	}
	l, plan := r.L, r.edition.plans[name]
	a, err := address.ParsePresent(r.query, name, len(plan.Screens))
	if err != nil {
		return part.Reply{}, err
	}
	screen := plan.Screens[a.Screen-1]
	view := templates.Present{
		Ask: screen.Ask, Skip: screen.Skip, Quiz: plan.HasQuiz(), Plans: address.Of(l.Code, "teachers"),
		Winning: templates.Board{Position: screen.Game.Start, Marked: screen.Move.Taken(), Use: templates.Picture},
		Place:   l.S("present.place", a.Screen, len(plan.Screens)),
	}
	if a.Screen > 1 {
		view.Previous = address.Present{Lang: l.Code, Plan: name, Screen: a.Screen - 1}.String()
	}
	if a.Screen < len(plan.Screens) {
		view.Next = address.Present{Lang: l.Code, Plan: name, Screen: a.Screen + 1}.String()
	}
	if view.Answer, err = screen.Answer(r.Context); err != nil {
		return part.Reply{}, err
	}
	if view.Asked, view.Told, err = screen.Quiz(r.Context); err != nil {
		return part.Reply{}, err
	}
	g, err := a.Game(r.query, screen.Game)
	if err != nil {
		return part.Reply{}, err
	}
	if view.Asked == nil {
		if view.Game, err = part.ClassGame(r.Context, g); err != nil {
			return part.Reply{}, err
		}
	}
	reply := part.ShowGame(g, view.Draw(l))
	reply.Title, reply.About = part.Title(l, data.Text(plan.Title+" · "+view.Place)), plan.About
	return reply, nil
}
