package page

import (
	"github.com/a-h/templ"
	"rsc.io/qr"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func teachersPage(r request) (part.Reply, error) {
	text := r.edition.teachers
	body, _, err := text.Draw(r.Context, address.Lesson{Lang: r.L.Code, Name: text.Name})
	article := templates.Article{Name: text.Name, Title: text.Title, Summary: text.Summary, Body: body}
	var plans []templates.PlanLink
	for _, name := range data.PlanNames {
		plan := r.edition.plans[name]
		plans = append(plans, templates.PlanLink{
			Title: plan.Title, Summary: plan.Summary, Picture: plan.Screens[len(plan.Screens)-2].Game.Start,
			Present: address.Present{Lang: r.L.Code, Plan: name, Screen: 1}.String(),
			Pack:    address.Pack{Plan: name, ClassProof: address.ClassProof{Lang: r.L.Code}}.String(),
		})
	}
	article.Body = append([]templ.Component{templates.Plans(r.L, plans)}, article.Body...)
	return part.Show(templates.Teachers(r.L, article, address.Of(r.L.Code, "classroom"))), err
}

func classroomPage(r request) (part.Reply, error) {
	room := templates.Classroom{Languages: r.edition.Languages()}
	var err error
	if r.edition.classroom != "" {
		room.Address = r.edition.classroom + address.Of(r.L.Code, "")
		room.OnlyHere = reachesOnlyHere(room.Address)
		room.Code, err = qr.Encode(room.Address, qr.M)
	}
	return part.Show(room.Draw()), err
}
