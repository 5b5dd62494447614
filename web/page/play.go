package page

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

func playPage(r request, a address.Play) (part.Reply, error) {
	if err := checkSolved(r.Context, a.Start, a.Rule); err != nil {
		return part.Reply{}, err // say so now, not in mid-game
	}
	if a.Setup.Sent && a.Setup.Err == nil {
		next := play.Game{
			Start: a.Setup.Start, Rule: a.Setup.Chosen().Rule, Opponent: a.Opponent, ComputerFirst: a.Setup.ComputerFirst,
		}
		a.Setup.Err = checkSolved(r.Context, next.Start, next.Rule)
		if a.Setup.Err == nil {
			return part.Reply{}, part.SeeOther(address.NewPlay(r.L.Code, next))
		}
	}
	if problem.IsServerError(a.Setup.Err) {
		return part.Reply{}, a.Setup.Err
	}

	g, err := part.Game(r.Context, "game", a.Game, templates.CoachByChoice)
	if err != nil {
		return part.Reply{}, err
	}
	if a.Setup.Err != nil && !a.Setup.Sent { // it came in a link, and the form is out of sight
		g.Form.Problem = r.L.T("setup.unread", problem.Words(r.L, a.Setup.Err))
	}
	g.Share = friendsLink(r, a.Game)
	view := templates.Play{Game: g, Setup: setupForm(r, a, g.Form.Address), Back: a.Back}
	reply := part.ShowGame(a.Game, view.Draw(r.L))
	if a.Setup.Err != nil {
		reply.Status = problem.Status(a.Setup.Err)
	}
	if a.At() > 0 { // without the script, this is what a screen reader says first
		reply.Title = part.Title(r.L, g.Form.Headline)
	}
	return reply, nil
}

// checkSolved returns the tablebase's error for a position that it does not hold.
func checkSolved(c part.Context, p game.Position, rule game.Rule) error {
	if c.View.Holds(p, rule) {
		return nil
	}
	_, err := c.View.Lookup(p, rule)
	return err
}

// friendsLink returns the link by which two people can pass their game on.
func friendsLink(r request, a address.Game) string {
	if a.Opponent != play.Human {
		return ""
	}
	return r.origin + a.Showing(a.Game).String()
}
