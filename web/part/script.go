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
// each, and returns what that game's table must carry for it.
type Script func(Scripted) string

// Scripted is a game that is left to the script.
type Scripted struct {
	Game play.Game
	How  data.Phrase // what to say before the first move

	Exercise  *address.Exercise // if it is one
	Explained game.Move
	Endings   map[study.Grade]data.Phrase
}

// handOver gives a table to the script, with every piece and dot that it may come to need.
func handOver(c Context, t *templates.Table, s Scripted) {
	t.Board = templates.Board{Position: s.Game.Start, Use: templates.Playing}
	s.How = how(c.L, s.Game, t.Board)
	if s.Exercise != nil && s.Exercise.Last != (game.Move{}) {
		s.How = t.News
	}
	if t.Board.HasDots() {
		t.Board.Dots = map[[2]int]string{}
		for _, p := range study.MapSquares() {
			t.Board.Dots[[2]int(p.Heaps())] = t.Form
		}
	}
	t.Script = c.Script(s)
}
