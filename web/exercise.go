package web

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

// exercise brings an exercise to the state in the address, and takes the next step in it.
func (r *request) exercise(id string, fresh templates.Address, q study.Question, p game.Position, rule game.Rule) (e templates.Exercise, err error) {
	e = templates.Exercise{Question: q, Fresh: fresh, Begun: q == study.Find}
	home, preset := fresh, play.Game{Start: p, Rule: rule, Opponent: play.Expert}
	if q == study.Side && (r.Get("first") != "" || r.Has("move")) {
		if preset.ComputerFirst, err = r.computerFirst("first", false); err != nil {
			return e, err
		}
		e.Begun, home = true, fresh.WithFirst(preset.ComputerFirst)
	}
	e.Game = templates.NewGame(id, home, preset)
	if e.Answer, err = r.view.Rank(p, rule); err != nil || !e.Begun {
		return e, err
	}
	err = r.refuse(&e.Game, r.resume(&e.Game))
	return e, err
}
