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

// handOver gives a form to the script.
func handOver(c Context, form *templates.GameForm, s Scripted) {
	form.Board, form.Script = BoardForScript(s.Game.Start, form.Address), c.Script(s)
}

// BoardForScript returns a board with every piece and dot that a game may come to need. The dots lead to one address.
func BoardForScript(start game.Position, to string) templates.Board {
	board := templates.Board{Position: start, Use: templates.Playing}
	if board.HasDots() {
		board.Dots = map[[2]int]string{}
		for _, p := range study.MapSquares() {
			board.Dots[[2]int(p.Heaps())] = to
		}
	}
	return board
}
