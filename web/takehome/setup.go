package takehome

import (
	"encoding/json"

	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/part"
)

// A setup is what a game's form tells the script; script/engine/match.js reads it.
// A move is its place in the table, or -1 for none, and words are markup.
type setup struct {
	Table string    `json:"table"`
	Game  setupGame `json:"game"`
	Rows  int       `json:"rows"` // of a board
	Cols  int       `json:"cols"`

	Question  study.Question         `json:"question"` // none in a free game
	Begun     bool                   `json:"begun"`    // a side is chosen, or there is none to choose
	Fixed     bool                   `json:"fixed"`    // the side is not the pupil's to choose
	Unaided   bool                   `json:"unaided"`
	Last      int                    `json:"last"`      // Expert's move that led to the start
	Explained int                    `json:"explained"` // the move that the explanation is about
	Endings   map[study.Grade]string `json:"endings"`
}

type setupGame struct {
	Start         int           `json:"start"`
	Opponent      play.Opponent `json:"opponent"`
	ComputerFirst bool          `json:"computerFirst"`
	Moves         []int         `json:"moves"`
	At            int           `json:"at"`
}

// setupOf is the [part.Script] of the file.
func setupOf(s part.Scripted) string {
	g, shape := s.Game, shapeFor(s.Game.Start, s.Game.Rule)
	moves := shape.top.Moves()
	out := setup{
		Table: shape.name(),
		Game: setupGame{
			Start: shape.placeOf(g.Start), Opponent: g.Opponent, ComputerFirst: g.ComputerFirst, Moves: []int{}, At: g.At(),
		},
		Begun:     true,
		Last:      -1,
		Explained: placeAmong(moves, s.Explained),
		Endings:   map[study.Grade]string{},
	}
	out.Rows, out.Cols = g.Start.Size()
	for _, m := range g.Moves {
		out.Game.Moves = append(out.Game.Moves, placeAmong(moves, m))
	}
	if e := s.Exercise; e != nil {
		out.Question, out.Begun, out.Fixed, out.Unaided = e.Question, e.Begun, e.Fixed, e.Unaided
		out.Last = placeAmong(moves, e.Last)
	}
	for grade, words := range s.Endings {
		out.Endings[grade] = string(words.HTML())
	}
	text, _ := json.Marshal(out) // plain values
	return string(text)
}
