package study

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// cutLines returns the lines of a teacher's text. A spreadsheet's cell that holds a position counts as one.
func cutLines(text string) (all stack, err error) {
	rows := typed.NewCutter(strings.NewReader(text), hasWholeCell)
	for {
		row, err := rows.Next()
		if errors.Is(err, io.EOF) {
			return all, nil
		} else if err != nil {
			return nil, &LineError{row.First, err}
		}
		cells := positionCells(row)
		if cells == nil {
			all = append(all, line{number: row.First, text: row.Text, cell: row.Last > row.First})
		}
		for _, cell := range cells {
			all = append(all, line{number: row.First, text: cell, cell: true})
		}
	}
}

// positionCells returns the positions in a row that has a cell for each, and perhaps names beside them.
func positionCells(row typed.Row) []string {
	item, _ := typed.CutListNumber(row.Text)
	separators := "\t" // of a paste. With no quotes to show that it is a table's, a comma is a title's or a board's.
	if strings.Contains(item, `"`) {
		separators = typed.Separators
	}
	for _, separator := range separators {
		cells := typed.Cells(item, separator)
		if len(cells) < 2 || !hasWholeCell(cells) {
			continue
		}
		if _, err := notation.Parse(game.TacTix, item); err == nil && row.First == row.Last {
			return nil
		}
		cells = slices.DeleteFunc(cells, func(cell string) bool {
			return line{text: cell}.isBlank() || typed.HasWord(cell) && !someBoard.MatchString(cell) && !isWholeCell(cell)
		})
		// A cell such as 1 or 10 may number the row. Left uncut, the row is refused.
		if !slices.ContainsFunc(cells, func(cell string) bool { return len([]rune(line{text: cell}.bare())) <= 2 }) {
			return cells
		}
	}
	return nil
}

func hasWholeCell(cells []string) bool { return slices.ContainsFunc(cells, isWholeCell) }

func isWholeCell(cell string) bool {
	return len(cell) > 2 && line{text: cell, cell: strings.Contains(cell, "\n") && !typed.HasWord(cell)}.isWhole()
}
