package notation

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

var boardSize = regexp.MustCompile(`^(\d+) *[xX×*] *(\d+)$`)

// readBoard reads lines of which at least one is not blank.
func readBoard(lines []string) (game.Position, error) {
	lines = gridLines(lines)
	if len(lines) == 1 {
		if m := boardSize.FindStringSubmatch(strings.Trim(lines[0], padding)); m != nil {
			// Too many digits give the largest int, which is too large as well.
			rows, _ := strconv.Atoi(m[1])
			cols, _ := strconv.Atoi(m[2])
			return fullBoard(rows, cols)
		}
		return readLine(lines[0])
	}
	if cols := columnLetters(lines[0]); cols > 0 {
		return readLabelled(lines[1:], cols)
	}
	if i := drawnWithSpaces(lines); i >= 0 {
		return game.Position{}, unclear(i, lines[i])
	}
	return readRows(lines)
}

// readLine reads a board that is written on one line.
func readLine(line string) (game.Position, error) {
	rows := splitRows(line)
	marks := strings.Trim(rows[0], padding)
	squares := []rune(marks)
	unbroken := len(rows) == 1 && strings.Trim(marks, pieceMarks+gapMarks) == ""
	if !unbroken || len(squares) <= game.MaxSide {
		return readRows(rows)
	}
	for side := range game.MaxSide + 1 {
		if side*side == len(squares) {
			return newBoard(slices.Collect(slices.Chunk(squares, side)), side)
		}
	}
	return refuse(Error{Code: BadCount, Got: len(squares)})
}

// readRows reads a board from the text of each row.
func readRows(rows []string) (game.Position, error) {
	grid, err := splitGrid(rows)
	if err != nil {
		return game.Position{}, err
	}
	return newBoard(grid, usualWidth(grid))
}

// usualWidth returns the commonest length, so that the odd row gets the blame.
func usualWidth(grid [][]rune) int {
	usual, count := 0, map[int]int{}
	for _, row := range grid {
		count[len(row)]++
		if count[len(row)] > count[usual] {
			usual = len(row)
		}
	}
	return usual
}

// newBoard makes a board from a mark for each square.
func newBoard(grid [][]rune, cols int) (game.Position, error) {
	if err := cmp.Or(strayMark(grid), clashingMarks(grid)); err != nil {
		return game.Position{}, err
	}
	var pieces []game.Square
	for i, row := range grid {
		if len(row) != cols {
			return refuse(Error{Code: RaggedRow, Row: i + 1, Got: len(row), Want: cols})
		}
		for j, mark := range row {
			if isPiece(mark) {
				pieces = append(pieces, game.Square{Row: i, Col: j})
			}
		}
	}
	if p, err := fullBoard(len(grid), cols); err != nil {
		return p, err
	}
	return game.NewBoard(len(grid), cols, pieces...)
}

func fullBoard(rows, cols int) (game.Position, error) {
	switch {
	case min(rows, cols) < 1:
		return refuse(Error{Code: TooSmall})
	case max(rows, cols) > game.MaxSide:
		return refuse(Error{Code: TooLarge, Got: rows, Want: cols})
	}
	return game.FullBoard(rows, cols)
}
