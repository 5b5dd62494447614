package takehome

import (
	"encoding/json"

	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/part"
)

// A setup is what a game's form tells the script; script/engine/match.js reads it.
// A move is the bits of the pieces that it takes, or 0 for none, and words are markup.
type setup struct {
	Field part.Field `json:"field"`
	Game  setupGame  `json:"game"`

	Question  study.Question         `json:"question"` // none in a free game
	Begun     bool                   `json:"begun"`    // a side is chosen, or there is none to choose
	Fixed     bool                   `json:"fixed"`    // the side is not the pupil's to choose
	Unaided   bool                   `json:"unaided"`
	Last      uint64                 `json:"last"`      // Expert's move that led to the start
	Explained uint64                 `json:"explained"` // the move that the explanation is about
	Endings   map[study.Grade]string `json:"endings"`
}

type setupGame struct {
	Start         uint64        `json:"start"`
	Opponent      play.Opponent `json:"opponent"`
	ComputerFirst bool          `json:"computerFirst"`
	Moves         []uint64      `json:"moves"`
	At            int           `json:"at"`
}

// setupOf is the [part.Script] of the file.
func setupOf(s part.Scripted) string {
	g := s.Game
	out := setup{
		Field:     part.FieldOf(g.Start, g.Rule),
		Game:      setupGame{g.Start.Bits(), g.Opponent, g.ComputerFirst, takenBy(g.Moves), g.At()},
		Begun:     true,
		Explained: s.Explained.Taken().Bits(),
		Endings:   map[study.Grade]string{},
	}
	if e := s.Exercise; e != nil {
		out.Question, out.Begun, out.Fixed, out.Unaided = e.Question, e.Begun, e.Fixed, e.Unaided
		out.Last = e.Last.Taken().Bits()
	}
	for grade, words := range s.Endings {
		out.Endings[grade] = string(words.HTML())
	}
	text, _ := json.Marshal(out) // plain values
	return string(text)
}
