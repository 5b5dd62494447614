package study

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// FullBoards looks up every full board that the file holds, by rows and then
// columns. A row ends where the file's boards do.
func FullBoards(v *tablebase.View, rule game.Rule) (table [][]Entry, err error) {
	for rows := 1; rows <= game.MaxSide; rows++ {
		var entries []Entry
		for cols := 1; cols <= game.MaxSide; cols++ {
			p, _ := game.FullBoard(rows, cols) // a size that there is
			if !v.Holds(p, rule) {
				break
			}
			value, err := v.Lookup(p, rule)
			if err != nil {
				return nil, err
			}
			entries = append(entries, Entry{p, value})
		}
		if entries != nil {
			table = append(table, entries)
		}
	}
	return table, nil
}
