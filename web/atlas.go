package web

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func atlasPage(r request) (part.Reply, error) {
	a, err := address.ParseAtlas(r.query)
	if err != nil {
		return part.Reply{}, err
	}
	atlas, err := r.site.atlases[a.Rule]()
	if err != nil {
		return part.Reply{}, err
	}
	l, shapes := r.L, atlas.Shapes(a.Pieces, a.OneGroup)
	link := func(rule game.Rule, pieces int, oneGroup bool) string {
		return address.Atlas{Lang: l.Code, Rule: rule, Pieces: pieces, OneGroup: oneGroup}.String()
	}
	positions, classes := atlas.Totals()
	view := templates.Atlas{
		Lead:  l.T("atlas.lead", positions, classes),
		Rules: ruleLinks(r.Context, game.TacTix.Start(), a.Rule, func(rule game.Rule) string { return link(rule, a.Pieces, a.OneGroup) }),
		Filters: []templates.Link{
			{Label: l.S("atlas.all"), To: link(a.Rule, a.Pieces, false), Current: !a.OneGroup},
			{Label: l.S("atlas.single"), To: link(a.Rule, a.Pieces, true), Current: a.OneGroup},
		},
		Found:   l.S("atlas.found", len(shapes), a.Pieces),
		Losses:  atlas.Losses,
		Lengths: atlas.Lengths,
	}
	for n := 1; n < len(atlas.Classes); n++ {
		if len(atlas.Shapes(n, a.OneGroup)) > 0 {
			view.Counts = append(view.Counts, templates.Link{Label: l.Number(n), To: link(a.Rule, n, a.OneGroup), Current: n == a.Pieces})
		}
	}
	for _, p := range shapes {
		view.Shapes = append(view.Shapes, templates.Card{Position: p, To: part.LookupLink(l, p, a.Rule)})
	}
	for _, e := range atlas.Longest {
		view.Longest = append(view.Longest, templates.Card{Position: e.Position, To: part.LookupLink(l, e.Position, a.Rule), Caption: part.Outcome(l, e.Value)})
	}
	return part.Show(view.Draw(l)), nil
}
