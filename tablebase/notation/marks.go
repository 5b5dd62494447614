package notation

import (
	"slices"
	"strings"
)

const (
	pieceMarks = "1xXoO●"
	gapMarks   = "0._-○·"
)

func isPiece(r rune) bool { return strings.ContainsRune(pieceMarks, r) }

func isMark(r rune) bool { return strings.ContainsRune(pieceMarks+gapMarks, r) }

// strayMark refuses the first character that is neither piece nor gap.
func strayMark(grid [][]rune) error {
	// Among digits a dash may be a sign or a separator.
	digits := strings.ContainsAny(string(slices.Concat(grid...)), "01")
	for i, row := range grid {
		for _, mark := range row {
			if !isMark(mark) && mark != emptyCell || mark == '-' && digits {
				return &Error{Code: BadMark, Row: i + 1, Text: string(mark)}
			}
		}
	}
	return nil
}

// clashingMarks refuses marks that are unclear beside the board's other marks.
func clashingMarks(grid [][]rune) error {
	all := string(slices.Concat(grid...))
	if strings.ContainsAny(all, "xX") && strings.ContainsAny(all, "oO") {
		return &Error{Code: MixedMarks}
	}
	otherPiece := strings.ContainsAny(all, "1●")
	for i, marks := range grid {
		row := string(marks)
		maybeZero := otherPiece && strings.ContainsAny(row, "oO")
		maybeDecimal := strings.Contains(row, "0") && strings.Contains(row, ".")
		if maybeZero || maybeDecimal {
			return unclear(i, row)
		}
	}
	return nil
}
