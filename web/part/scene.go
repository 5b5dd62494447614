package part

import (
	"encoding/json"

	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/web/address"
)

// A Scene is what the script is told of a game, so that it can coach the player
// and mark the end. script/engine/scene.js makes the same for the take-home file.
type Scene struct {
	Kind          string        `json:"kind"`
	Rule          string        `json:"rule"`
	Opponent      play.Opponent `json:"opponent"`
	ComputerFirst bool          `json:"computerFirst"`
	Free          bool          `json:"free"`   // it is no exercise, so the visitor may choose who begins
	Line          []string      `json:"line"`   // the positions from the start to the one on the board
	Lost          bool          `json:"lost"`   // for the player to move
	Helped        bool          `json:"helped"` // a hint is shown, or a move is undone
	Lesson        string        `json:"lesson"` // for the idea that was missed, once the game is over
}

func scene(c Context, a address.Game) (Scene, error) {
	s := Scene{
		Kind: a.Start.Kind().String(), Rule: a.Rule.String(), Opponent: a.Opponent, ComputerFirst: a.ComputerFirst,
		Line: []string{a.Start.String()}, Helped: a.Hint != "" || a.Undone > 0,
	}
	p := a.Start
	for _, m := range a.Moves[:a.At()] {
		p = p.Play(m)
		s.Line = append(s.Line, p.String())
	}
	value, err := c.View.Lookup(p, a.Rule)
	s.Lost = !value.Win
	return s, err
}

func (s Scene) String() string {
	text, _ := json.Marshal(s) // plain values
	return string(text)
}
