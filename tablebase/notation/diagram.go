package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// The marks that a diagram is drawn with.
const (
	piece = "●"
	gap   = "·"
)

// Diagram draws p in lines that each end in a newline: a board with its column
// letters and row numbers, or each heap's size and pieces. [Parse] reads it back.
func Diagram(p game.Position) string {
	var b strings.Builder
	if p.Kind() != game.TacTix {
		for _, n := range p.Heaps() {
			fmt.Fprintf(&b, "%2d%s\n", n, strings.Repeat(" "+piece, n))
		}
		return b.String()
	}
	rows, cols := p.Size()
	fmt.Fprintln(&b, "  a b c d e f"[:1+2*cols])
	for row := range rows {
		fmt.Fprint(&b, row+1)
		for col := range cols {
			mark := gap
			if p.Has(game.Square{Row: row, Col: col}) {
				mark = piece
			}
			b.WriteString(" " + mark)
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// columnLetters returns how many columns line names, as in "a b c", or 0.
func columnLetters(line string) int {
	letters := strings.Join(strings.FieldsFunc(strings.ToLower(line), isPadding), "")
	if !strings.HasPrefix("abcdefghij", letters) {
		return 0
	}
	return len(letters)
}

// readLabelled reads the rows under the column letters, numbered or not.
func readLabelled(rows []string, cols int) (game.Position, error) {
	grid, err := splitGrid(rows)
	if err != nil {
		return game.Position{}, err
	}
	// The first row's number looks like a piece: only the rest of the row tells.
	top := string(grid[0])
	if strings.HasPrefix(top, "1") && (len(grid[0]) > cols || strings.ContainsAny(top, piece+gap)) {
		for i, row := range grid {
			if len(row) == 0 || row[0] != '1'+rune(i) {
				return game.Position{}, unclear(i, rows[i])
			}
			grid[i] = row[1:]
		}
	}
	return newBoard(grid, cols)
}

// cutVerdict drops what the lookup command prints after a diagram. It leaves
// a text that has a second position whole, to be refused.
func cutVerdict(lines []string) []string {
	i := slices.IndexFunc(lines, isVerdict)
	if i < 1 || !blank(lines[i-1]) || len(nonBlank(lines[:i])) == 0 || slices.ContainsFunc(lines[i+1:], startsAnother) {
		return lines
	}
	return lines[:i]
}

func isVerdict(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "The player to move") || strings.HasPrefix(line, "Game over")
}

// startsAnother reports whether line is a verdict, or has no word and so may belong to a position.
func startsAnother(line string) bool { return isVerdict(line) || !blank(line) && !typed.HasWord(line) }
