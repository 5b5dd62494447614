package part

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// A Script plays the games of a page that has no server behind it. It is told of
// each, and returns what that game's form must carry for it.
type Script func(Scripted) string

// ScriptCanPlay reports whether the tables that go with a script hold a position.
func ScriptCanPlay(p game.Position) bool {
	rows, cols := p.Size()
	most, _ := game.TacTix.Start().Size()
	return p.Kind() != game.TacTix || max(rows, cols) <= most
}

// Scripted is a game that is left to the script.
type Scripted struct {
	Game play.Game

	Exercise  *address.Exercise // if it is one
	Explained game.Move
	Endings   map[study.Grade]data.Phrase
}

// handOver gives a form to the script, with every piece and dot that it may come to need.
func handOver(c Context, form *templates.GameForm, s Scripted) {
	form.Board = templates.Board{Position: s.Game.Start, Use: templates.Playing}
	if form.Board.HasDots() {
		form.Board.Dots = map[[2]int]string{}
		for _, p := range study.MapSquares() {
			form.Board.Dots[[2]int(p.Heaps())] = form.Address
		}
	}
	form.Script = c.Script(s)
}
