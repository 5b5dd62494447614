package page

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func atlasPage(r request, a address.Atlas) (part.Reply, error) {
	atlas, err := r.edition.atlases[a.Rule]()
	if err != nil {
		return part.Reply{}, err
	}
	losses := slices.Concat(atlas.Losses...)
	if a.OneGroup {
		atlas = atlas.OneGroup()
	}
	l, shapes := r.L, atlas.Losses[a.Pieces]
	link := func(rule game.Rule, pieces int, oneGroup bool) string {
		return address.Atlas{Lang: l.Code, Rule: rule, Pieces: pieces, OneGroup: oneGroup}.String()
	}
	view := templates.Atlas{
		Lead: l.T("atlas.lead", study.Placements(losses), len(losses)),
		Rules: ruleLinks(r.Context, game.TacTix.Start(), a.Rule, func(rule game.Rule) string {
			return link(rule, a.Pieces, a.OneGroup)
		}),
		Filters: []templates.Link{
			{Label: l.S("atlas.all"), To: link(a.Rule, a.Pieces, false), Current: !a.OneGroup},
			{Label: l.S("atlas.single"), To: link(a.Rule, a.Pieces, true), Current: a.OneGroup},
		},
		Found:   l.S("atlas.found", len(shapes), a.Pieces, study.Placements(shapes)),
		Lengths: atlas.Lengths,
	}
	if len(shapes) == 0 {
		view.Found = l.S("atlas.none")
	}
	for n := 1; n < len(atlas.Losses); n++ {
		if len(atlas.Losses[n]) > 0 {
			to := link(a.Rule, n, a.OneGroup)
			view.Counts = append(view.Counts, templates.Link{Label: l.Number(n), To: to, Current: n == a.Pieces})
		}
	}
	for _, families := range atlas.Losses {
		view.Losses = append(view.Losses, len(families))
	}
	for _, e := range shapes {
		why, err := reason.Of(e.Position, a.Rule).Sized(r.View)
		if err != nil {
			return part.Reply{}, err
		}
		cases, err := part.CaseLinks(r.Context, why)
		if err != nil {
			return part.Reply{}, err
		}
		view.Shapes = append(view.Shapes, templates.Loss{
			Shape: e.Position.Trim(), Cases: cases,
			Reason: part.ReasonName(l, why), To: part.LookupLink(l, e.Position, a.Rule),
		})
	}
	for _, e := range atlas.Longest {
		view.Longest = append(view.Longest, templates.BoardLink{
			Position: e.Position, To: part.LookupLink(l, e.Position, a.Rule), Caption: part.Outcome(l, e.Value),
		})
	}
	return part.Show(view.Draw(l)), nil
}
