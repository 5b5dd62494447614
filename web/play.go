package web

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

func playPage(r request) (part.Reply, error) {
	a, err := address.ParsePlay(r.query)
	if err != nil {
		return part.Reply{}, err
	}
	if err := checkSolved(r.Context, a.Start, a.Rule); err != nil {
		return part.Reply{}, err // say so now, not in mid-game
	}
	if a.Setup.Sent && a.Setup.Err == nil {
		a.Setup.Err = checkSolved(r.Context, a.Setup.Start, a.Rule)
		if a.Setup.Err == nil {
			next := play.Game{Start: a.Setup.Start, Rule: a.Rule, Opponent: a.Opponent, ComputerFirst: a.Setup.ComputerFirst}
			return part.SeeOther(address.NewPlay(r.L.Code, next)), nil
		}
	}
	if problem.IsServerError(a.Setup.Err) {
		return part.Reply{}, a.Setup.Err
	}

	g, reply, err := part.Game(r.Context, "game", a.Game)
	if err != nil || reply.IsRedirect() {
		return reply, err
	}
	if a.Setup.Err != nil {
		reply.Status = problem.Status(a.Setup.Err)
	}
	if a.At() > 0 { // without the script, this is what a screen reader says first
		reply.Title = title(r.L, g.Table.Headline)
	}
	reply.Content = templates.Play{Game: g, Setup: setupForm(r.Context, a, g.Table.Form)}.Draw(r.L)
	return reply, nil
}

// checkSolved returns the tablebase's error for a position that it does not hold.
func checkSolved(c part.Context, p game.Position, rule game.Rule) error {
	if rows, cols := p.Size(); max(rows, cols) <= c.MaxSide[rule] {
		return nil
	}
	_, err := c.Table.Lookup(p, rule) // its pieces may still fit a smaller board
	return err
}

func setupForm(c part.Context, a address.Play, form string) templates.Setup {
	l, kind := c.L, a.Start.Kind()
	choose := func(start game.Position, rule game.Rule) string {
		to := address.NewPlay(l.Code, play.Game{Start: start, Rule: rule, Opponent: a.Opponent})
		to.Setup.Open = true
		return to.String()
	}
	field := templates.PositionField{Label: l.S("setup.text"), Example: "1100/0110/0011", Text: a.Setup.Text, Problem: problem.Words(l, a.Setup.Err)}
	if kind != game.TacTix {
		field.Label, field.Example = l.S("setup.heaps"), a.Start.String()
	}
	return templates.Setup{
		Open:     a.Setup.Open || a.Setup.Err != nil,
		Games:    gameLinks(l, kind, func(k game.Kind) string { return choose(k.Start(), k.DefaultRule()) }),
		Rules:    ruleLinks(c, a.Start, a.Rule, func(rule game.Rule) string { return choose(a.Start, rule) }),
		Form:     form,
		Size:     sizeMenus(c, a.Setup.Size, a.Rule),
		Position: field,
		First: []templates.Option{
			{Value: "me", Label: l.S("player.you"), Selected: !a.Setup.ComputerFirst},
			{Value: "computer", Label: l.S("player.computer"), Selected: a.Setup.ComputerFirst},
		},
		Editor: part.LookupLink(l, a.Start, a.Rule),
	}
}
