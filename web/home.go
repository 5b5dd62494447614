package web

import (
	"sync"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
)

func homePage(l *data.Language) page {
	overview := sync.OnceValues(func() (data.HTML, error) { return templates.Freeze(templates.Overview(l)) })
	return func(r *request) (templ.Component, error) {
		r.Title, r.About = l.S("home.title"), l.S("home.about")
		g := templates.NewGame("game", templates.At(l, ""), play.Game{Start: game.TacTix.Start(), Opponent: play.Learner})
		if err := r.runGame(&g); err != nil {
			return nil, err
		}
		below, err := overview()
		return templates.Home(l, g, below), err
	}
}
