package page

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/block"
	"github.com/tactix-game/tactix/web/part"
)

func packPage(r request) (part.Reply, error) {
	a, err := address.ParsePack(r.query, data.PlanNames)
	if err != nil {
		return part.Reply{}, err
	}
	l, plan := r.L, r.edition.plans[a.Plan]
	r.BeforeNim = plan.Quiz.BeforeNim
	view, items, err := teachersNotes(r.Context, plan)
	if err != nil {
		return part.Reply{}, err
	}
	view.Copies, view.Present = copies(r, a.For, a), address.Present{Lang: l.Code, Plan: a.Plan, Screen: 1}.String()
	view.Sheet, view.Serves = sheet(l, plan.Title, items), 2 // as the quiz's page does
	view.Sheet.Brief, view.Sheet.Words = true, plan.Words
	if a.Plan == "proof" {
		view.Proof, view.Serves = new(classProof(l, a.ClassProof)), a.Pupils
		view.Proof.Action = address.Pack{Plan: a.Plan, ClassProof: address.ClassProof{Lang: l.Code}}.String()
	}
	questions, err := printPuzzles(r.Context, plan.Quiz.Questions, a.For == address.Pupils)
	if err != nil {
		return part.Reply{}, err
	}
	for _, why := range plan.Why {
		questions = append(questions, why.Written(l))
	}
	if plan.HasQuiz() {
		view.Quiz = sheet(l, l.S("pack.quiz"), questions)
		view.Quiz.Brief = true
	}
	if a.Plan == "4" { // the card has the sheet's answers, so it is no part of the pupils' copy
		view.Quiz.Card, view.Copies.Card = new(part.Strategy(l)), address.Of(l.Code, "card")
	}
	reply := part.Show(view.Draw(l))
	reply.Title, reply.About = part.Title(l, data.Text(plan.Title)), plan.About
	return reply, nil
}

// teachersNotes fills the teacher's page, and returns the items of the pupils' sheet, to which it refers.
func teachersNotes(c part.Context, plan *block.Plan) (view templates.Pack, items []part.Printed, err error) {
	l, minute := c.L, 0
	view.Title, view.Summary = plan.Title, plan.Summary
	for _, s := range plan.Screens {
		note := templates.Note{
			Minutes: l.S("pack.minutes", minute, minute+s.Minutes), Rule: part.RuleName(l, s.Game.Rule),
			Ask: s.Ask, Do: s.Do, Slip: s.Slip, Skip: s.Skip,
		}
		if note.Answer, err = s.Answer(c); err != nil {
			return view, nil, err
		}
		if _, note.Picture, err = s.Quiz(c); err != nil {
			return view, nil, err
		}
		if note.Picture == nil {
			note.Picture = templates.Board{Position: s.Game.Start, Marked: s.Move.Taken(), Use: templates.Picture}.Draw(l)
		}
		own, err := s.Print(c)
		if err != nil {
			return view, nil, err
		}
		if first := len(items) + 1; len(own) == 1 {
			note.OnSheet = l.S("pack.item", first)
		} else if len(own) > 1 {
			note.OnSheet = l.S("pack.items", first, len(items)+len(own))
		}
		view.Notes, items, minute = append(view.Notes, note), append(items, own...), minute+s.Minutes
	}
	open := plan.Open.Written(l)
	items = append(items, open)
	view.Open, view.OpenOnSheet = open.Item, l.S("pack.item", len(items))
	view.QuizMinutes = l.S("pack.minutes", minute, minute+study.QuizMinutes)
	return view, items, nil
}
