package part

import (
	"encoding/json"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/web/address"
)

// A Field is what a game keeps from start to end, as in script/game/position.js. A heap is a column.
type Field struct {
	Kind string `json:"kind"`
	Rule string `json:"rule"`
	Rows int    `json:"rows"`
	Cols int    `json:"cols"`
}

// FieldOf returns the field of a position.
func FieldOf(p game.Position, rule game.Rule) Field {
	rows, cols := p.Size()
	return Field{p.Kind().String(), rule.String(), rows, max(cols, len(p.Heaps()))}
}

// A Scene is what the script is told of a game, so that it can coach the player and mark the end.
// script/game/scene.js explains the members.
type Scene struct {
	Field         Field                  `json:"field"`
	Opponent      play.Opponent          `json:"opponent"`
	ComputerFirst bool                   `json:"computerFirst"`
	Switched      bool                   `json:"switched"`
	Free          bool                   `json:"free"`
	Line          []uint64               `json:"line"`
	Lost          []bool                 `json:"lost"`
	Notes         map[uint64]reason.Note `json:"notes,omitempty"`
	Hint          address.Hint           `json:"hint,omitempty"`
}

// SceneOf returns the scene of a game.
func SceneOf(c Context, g play.Game) (Scene, error) {
	s := Scene{Field: FieldOf(g.Start, g.Rule), Opponent: g.Opponent, ComputerFirst: g.ComputerFirst, Switched: g.Switched}
	var coached game.Position // the position on the board, or in a finished game the one before the last slip
	for n := range g.At() + 1 {
		p := g.Rewind(n).Now()
		value, err := c.View.Lookup(p, g.Rule)
		if err != nil {
			return s, err
		}
		if n > 0 && value.Win && !s.Lost[n-1] {
			coached = g.Rewind(n - 1).Now()
		}
		s.Line, s.Lost = append(s.Line, p.Bits()), append(s.Lost, !value.Win)
	}
	if !g.Over() {
		coached = g.Now()
	}
	if coached.Empty() || c.Script != nil { // the take-home file has the whole table
		return s, nil
	}
	var err error
	s.Notes, err = play.NotesNear(c.View, coached, g.Rule)
	return s, err
}

func (s Scene) String() string {
	text, _ := json.Marshal(s) // plain values
	return string(text)
}
