package web

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
)

func playPage(r *request) (templ.Component, error) {
	kind, rule, err := r.gameAndRule()
	if err != nil {
		return nil, err
	}
	setup := templates.Setup{Open: r.Get("do") == "choose", MaxSide: r.site.maxSide}
	start, err := r.position("pos", kind)
	if err != nil {
		// The moves belong to a position that we do not know.
		setup.Text, setup.Problem, r.query = r.Get("pos"), r.explain(err), query{}
	}
	if _, err := r.view.Lookup(start, rule); err != nil {
		return nil, err // say so now, not in mid-game
	}
	setup.Rows, setup.Cols = start.Size()
	g := r.newGame(start, rule)
	if r.Get("do") == "setup" {
		err = r.setUp(&g, &setup)
	} else {
		err = r.runGame(&g)
	}
	r.name("play")
	if g.At > 0 { // without the script, this is what a screen reader says first
		r.Title = r.L.S("site.title", g.Headline(r.L))
	}
	return templates.Play(r.L, g, setup), err
}

func (r *request) newGame(start game.Position, rule game.Rule) templates.Game {
	home := templates.At(r.L, "play")
	if start != game.TacTix.Start() || rule != game.Misere {
		home = home.WithPosition(start, rule)
	}
	return templates.NewGame("game", home, play.Game{Start: start, Rule: rule, Opponent: play.Learner})
}

// setUp redirects to the game that the setup form describes, or keeps the
// present one and fills the form in again.
func (r *request) setUp(g *templates.Game, setup *templates.Setup) error {
	var firstErr error
	setup.Text = r.Get("text")
	setup.ComputerFirst, firstErr = r.computerFirst("new-first", false)
	if err := cmp.Or(r.readPlayers(g), r.readMoves(g), firstErr); err != nil {
		return err
	}
	start, err := g.Start, error(nil)
	if start.Kind() == game.TacTix {
		start, err = r.size(start)
		start = start.WithBits(^uint64(0))
		setup.Rows, setup.Cols = start.Size()
	}
	if strings.TrimSpace(setup.Text) != "" {
		start, err = notation.Parse(start.Kind(), setup.Text)
	}
	if err == nil {
		_, err = r.view.Lookup(start, g.Rule)
	}
	switch {
	case ours(err):
		return err
	case err != nil:
		setup.Problem = r.explain(err)
		return nil
	}
	return redirect(r.newGame(start, g.Rule).Link(play.Game{Opponent: g.Opponent, ComputerFirst: setup.ComputerFirst}))
}
