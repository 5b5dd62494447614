package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tactix-game/tactix/tablebase/typed"
)

const (
	cellSeparators = typed.Separators // of a spreadsheet, where an empty cell is a gap
	rowSeparators  = "/\\|;\t,- "     // on a single line, the strongest first
	emptyCell      = ' '              // the mark that an empty cell gets
)

// gridLines drops the blank lines. A line of empty cells is a row of gaps only
// in a spreadsheet that leaves its gaps empty.
func gridLines(lines []string) []string {
	written := nonBlank(lines)
	hasCells := func(line string) bool { return cells(line) != nil }
	if strings.ContainsAny(strings.Join(written, ""), gapMarks) || !slices.ContainsFunc(written, hasCells) {
		return written
	}
	return slices.DeleteFunc(lines, func(line string) bool { return strings.Trim(line, " ") == "" })
}

// cells returns the marks of a row that has a square in each cell, else nil.
func cells(row string) (marks []rune) {
	i := strings.IndexAny(row, cellSeparators+"|")
	if i < 0 {
		return nil
	}
	fields := strings.Split(row, row[i:i+1])
	// Next to a bar, an empty cell may be only the frame of a table.
	if !allSingleMarks(fields) || row[i] == '|' && slices.ContainsFunc(fields, blank) {
		return nil
	}
	for _, field := range fields {
		mark, _ := utf8.DecodeRuneInString(strings.Trim(field, " ") + string(emptyCell))
		marks = append(marks, mark)
	}
	return marks
}

// hasMarkCell reports whether a cell of line holds just a mark. That makes it a
// row even if another cell holds a word, such as a spreadsheet's #VALUE!.
func hasMarkCell(line string) bool {
	for cell := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(cellSeparators, r) }) {
		if marks := []rune(strings.Trim(cell, padding)); len(marks) == 1 && isMark(marks[0]) {
			return true
		}
	}
	return false
}

// allSingleMarks reports whether no field is longer than a mark.
func allSingleMarks(fields []string) bool {
	return !slices.ContainsFunc(fields, func(field string) bool {
		return utf8.RuneCountInString(strings.Trim(field, " ")) > 1
	})
}

// splitRows splits a single line into one row or more.
func splitRows(line string) []string {
	for sep := range strings.SplitSeq(rowSeparators, "") {
		if !strings.Contains(line, sep) || sep == "-" && !dashSeparates(line) {
			continue
		}
		fields := strings.Split(line, sep)
		switch {
		case sep == "-" && allSingleMarks(fields):
			return []string{strings.Join(fields, " ")}
		case sep != "/" && allSingleMarks(fields):
			return []string{line}
		case sep == " ":
			return strings.Fields(line)
		}
		return strings.Split(strings.Trim(line, sep+" "), sep)
	}
	return []string{line}
}

// dashSeparates reports whether every dash stands between rows of digits.
func dashSeparates(line string) bool {
	return strings.ContainsAny(line, "01") && !strings.ContainsAny(line, "xXoO●") &&
		!slices.ContainsFunc(strings.Split(line, "-"), blank)
}

// splitGrid splits each row into its marks.
func splitGrid(rows []string) ([][]rune, error) {
	grid := make([][]rune, len(rows))
	for i, row := range rows {
		grid[i] = cells(row)
		if grid[i] != nil {
			continue
		}
		groups := strings.FieldsFunc(strings.TrimRight(row, "/"+padding), isPadding)
		grid[i] = []rune(strings.Join(groups, ""))
		// A second board, or the title of one.
		if slices.Contains(grid[i], '/') || i > 0 && typed.HasWord(row) && !typed.HasWord(rows[0]) {
			return nil, unclear(i, row)
		}
		// Groups of marks could be rows as well as squares.
		if len(groups) > 1 && !allSingleMarks(groups) {
			return nil, cmp.Or(strayMark(grid), unclear(i, row))
		}
	}
	return grid, nil
}

func isPadding(r rune) bool { return strings.ContainsRune(padding, r) }

// drawnWithSpaces returns the first line that is spaced unlike the top one, in
// a drawing of pieces alone, or -1. There the spaces may be the gaps.
func drawnWithSpaces(lines []string) int {
	if strings.Trim(strings.Join(lines, ""), pieceMarks+" ") != "" {
		return -1
	}
	top := strings.TrimRight(lines[0], " ")
	return slices.IndexFunc(lines, func(line string) bool {
		line = strings.TrimRight(line, " ")
		return strings.Contains(top+line, " ") && !strings.EqualFold(top, line)
	})
}
