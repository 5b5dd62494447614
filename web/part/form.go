package part

import (
	"errors"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/problem"
)

// A stepper is one of the ways in which package play makes the move that is due.
type stepper func(*tablebase.View, play.Input) (next play.Game, changed bool, err error)

// gameForm redirects to the game with one more move, if one is due. That is the only
// way a move is made, so a reload makes none. Otherwise it fills the game's form.
func gameForm(c Context, a address.Game, step stepper) (templates.GameForm, error) {
	a.Input.Wait = a.Input.Wait || c.Script != nil
	next, changed, err := step(c.View, a.Input)
	illegal, isIllegal := errors.AsType[*play.IllegalError](err)
	if err != nil && !isIllegal {
		return templates.GameForm{}, err
	}
	if changed {
		to := a.Showing(next)
		if !a.Input.Move {
			to.Hint, to.Coach = a.Hint, a.Coach // they were asked for the visitor's next move
		}
		return templates.GameForm{}, SeeOther(to)
	}

	form := templates.GameForm{
		Address: a.Showing(a.Game).String(),
		Board:   board(a),
		CanMove: !a.Over(),
		Buttons: []templates.Button{
			{Label: c.L.S("play.undo"), Act: "undo", To: linkIf(a, play.Game.Undo), Repeats: true},
			{Label: c.L.S("play.redo"), Act: "redo", To: linkIf(a, play.Game.Redo), Repeats: true},
		},
	}
	form.Status = templates.Status{
		Headline: headline(c.L, a.Game), News: news(c.L, a.Game, form.Board), Rule: RuleName(c.L, a.Rule),
	}
	form.Turned = a.Rule != a.Start.Kind().DefaultRule()
	if winner, over := a.Winner(); over && !a.Start.Empty() {
		form.Mood = templates.Good
		if winner == play.Computer {
			form.Mood = templates.Bad
		}
	}

	if isIllegal {
		form.Problem, form.Board.Chosen = problem.Words(c.L, illegal), a.Input.Selection
	}
	if a.BadMove != nil {
		form.Problem = problem.Words(c.L, a.BadMove)
	}
	return form, nil
}

func board(a address.Game) templates.Board {
	b := templates.Board{Position: a.Now(), Use: templates.Playing, Start: a.Start}
	if last, ok := a.Last(); ok {
		b.Gone = last.Taken()
	}
	if a.ComputersTurn() {
		b.Use = templates.Poster
	} else if b.HasDots() {
		b.Dots = map[[2]int]string{}
		for _, m := range b.Position.Moves() {
			b.Dots[[2]int(b.Position.Play(m).Heaps())] = a.Showing(a.Play(m)).String()
		}
	}
	return b
}

// linkIf returns the address of the game after a change, or none if the change does not apply.
func linkIf(a address.Game, change func(play.Game) (play.Game, bool)) string {
	g, ok := change(a.Game)
	if !ok {
		return ""
	}
	return a.Showing(g).String()
}

// headline says whose turn it is, or who has won.
func headline(l *data.Language, g play.Game) data.Phrase {
	winner, over := g.Winner()
	switch {
	case g.Start.Empty():
		return l.T("won.nobody")
	case over:
		return l.T("won." + string(winner))
	}
	return l.T("turn." + string(g.Mover(g.At())))
}

// news says what just happened, or how to move.
func news(l *data.Language, g play.Game, b templates.Board) data.Phrase {
	last, begun := g.Last()
	switch {
	case g.Start.Empty():
		return l.T("ended.nobody")
	case g.Over():
		return l.T("ended." + string(g.Mover(g.At()-1)))
	case g.ComputersTurn():
		return l.T("play.proceed")
	case begun:
		return l.T("took."+string(g.Mover(g.At()-1)), Taken(l, last))
	}
	return how(l, g, b)
}

func how(l *data.Language, g play.Game, b templates.Board) data.Phrase {
	kind := g.Start.Kind()
	switch {
	case kind == game.Queen && len(g.Start.Heaps()) > 2:
		return l.T("illegal.uneven-many")
	case kind == game.Queen && !b.HasDots():
		return l.T("illegal.uneven")
	case kind == game.Queen && g.Rule == game.Misere:
		return l.T("play.how.queen-misere")
	}
	return l.T("play.how." + kind.String())
}
