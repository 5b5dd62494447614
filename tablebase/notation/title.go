package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/typed"
)

var (
	titleSize    = regexp.MustCompile(`\d+ *[xX×*] *\d+`)
	leadingMarks = regexp.MustCompile(`^[^\pL\d]*[01xXoO●○]+[^\pL\d]`)
	// prose is a word, or a number or a date that no board could be.
	prose = regexp.MustCompile(`\pL*[^\PLxXoO]\pL*|[\d./-]*[2-9][\d./-]*`)
	// markRun begins and ends with a mark that is not also punctuation.
	markRun = regexp.MustCompile(`[01xXoO●○]([^#:=()]*[01xXoO●○])?`)
	// label is a run that titles do have, as in "Class 101", "Exercise 1.1" and "Pieces are x".
	label     = regexp.MustCompile(`^(\d{1,3}|\d\d?[.-]\d\d?|.)$`)
	someHeaps = regexp.MustCompile(`^[^\pL\d]*\d\d?[^\pL\d./-]|\b\d\d?[\t ,;|]+\d\d?\b`)
)

// cutTitles parts the leading titles, and the blank lines among them, from the rest.
// The last line is never a title: an error about it says more than "empty" would.
func cutTitles(lines []string) (titles, rest []string) {
	start, next := 0, 0
	for i, line := range lines {
		if blank(line) {
			continue
		}
		start = next
		if !typed.HasWord(line) || hasMarkCell(line) || isLink(line) {
			break
		}
		next = i + 1
	}
	return lines[:start], lines[start:]
}

// checkTitles refuses a title that may be a row or a position with a note beside it. The rest was read as p.
func checkTitles(titles, rest []string, p game.Position) error {
	for i, title := range titles {
		text, _ := typed.CutListNumber(title)
		suspect := someHeaps.MatchString(text)
		if p.Kind() == game.TacTix {
			rows, _ := p.Size()
			onTopRow := !blank(slices.Concat(titles[i+1:], rest)[0]) && len(nonBlank(rest)) >= rows
			suspect = holdsSquares(text, p, onTopRow)
		}
		if suspect {
			return unclear(0, title)
		}
	}
	return nil
}

// holdsSquares reports whether a title above p has marks that do more than number it or give its size.
func holdsSquares(title string, p game.Position, onTopRow bool) bool {
	_, cols := p.Size()
	for _, size := range titleSize.FindAllString(title, -1) {
		if full, err := readBoard([]string{size}); err == nil && full.WithBits(0) != p.WithBits(0) {
			return true
		}
	}
	title = titleSize.ReplaceAllString(title, "#")
	if leadingMarks.MatchString(title) {
		return true
	}
	title = prose.ReplaceAllString(title, "#")
	fitsAsRow := func(field string) bool {
		row, err := readRows([]string{field})
		_, width := row.Size()
		return onTopRow && err == nil && width == cols && strings.Trim(field, "-_") != ""
	}
	isNoLabel := func(run string) bool { return !label.MatchString(run) }
	fields := strings.FieldsFunc(title, func(r rune) bool { return !isMark(r) })
	return slices.ContainsFunc(markRun.FindAllString(title, -1), isNoLabel) || slices.ContainsFunc(fields, fitsAsRow)
}
