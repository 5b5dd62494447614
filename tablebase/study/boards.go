package study

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// FullBoards looks up every full board up to side×side, by rows and then columns.
func FullBoards(v *tablebase.View, rule game.Rule, side int) ([][]Entry, error) {
	table := make([][]Entry, side)
	for row := range side {
		for col := range side {
			p, err := game.FullBoard(row+1, col+1)
			if err != nil {
				return nil, err
			}
			value, err := v.Lookup(p, rule)
			if err != nil {
				return nil, err
			}
			table[row] = append(table[row], Entry{p, value})
		}
	}
	return table, nil
}
