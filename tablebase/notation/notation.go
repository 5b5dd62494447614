// Package notation reads positions and moves as people type, paste and save
// them, and draws positions as text.
//
// It is the one reader behind the pages, the API and the commands. It never
// guesses: an unclear text gives an [*Error] with the cause and the place, as
// data, so that a page can say it in any language. README.md lists the forms.
package notation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/charset"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// MaxLen is the most bytes that are read. Longer text is refused unread.
const MaxLen = 4096

// Parse reads a position of the given game. The text may be a file's raw bytes.
// Whatever is wrong with the text, the error is an [*Error].
func Parse(kind game.Kind, text string) (game.Position, error) {
	if kind > game.Queen {
		return game.Position{}, fmt.Errorf("unknown game %d", kind)
	}
	return parse(kind, text, true)
}

// parse follows a link only if asked to, so that a link cannot hold another.
func parse(kind game.Kind, text string, follow bool) (game.Position, error) {
	if len(text) > MaxLen {
		return refuse(Error{Code: TooLong})
	}
	if p, ok := readPrinted(kind, text); ok {
		return p, nil
	}
	text, ok := charset.Decode(text)
	if !ok {
		return refuse(Error{Code: BadEncoding})
	}
	lines := cutVerdict(cutTitles(strings.Split(fold(text), "\n")))

	if i := slices.IndexFunc(lines, isLink); i >= 0 {
		switch {
		case !follow:
			return refuse(Error{Code: BadLink})
		case len(nonBlank(lines)) > 1:
			return game.Position{}, unclear(len(nonBlank(lines[:i])), lines[i])
		}
		return readLink(kind, lines[i])
	}

	lines = unwrap(dropDecimals(kind, lines))
	switch {
	case len(nonBlank(lines)) == 0:
		return refuse(Error{Code: Empty})
	case kind == game.TacTix:
		return readBoard(lines)
	}
	return readHeaps(kind, nonBlank(lines))
}

// readPrinted reads only what [game.Position.String] writes. Every request to the
// site has that form, so it skips the cleaning that other text needs. Without
// it, the API serves 0.78 times as many lookups a second.
func readPrinted(kind game.Kind, text string) (game.Position, bool) {
	if kind != game.TacTix {
		p, err := newHeaps(kind, strings.Split(text, ","))
		return p, err == nil
	}
	var bits uint64
	rows, cols := 0, 0
	for row := range strings.SplitSeq(text, "/") {
		if rows > 0 && len(row) != cols {
			return game.Position{}, false
		}
		for col, mark := range []byte(row) {
			if mark != '0' && mark != '1' {
				return game.Position{}, false
			}
			bits |= uint64(mark-'0') << (8*rows + col)
		}
		rows, cols = rows+1, len(row)
	}
	p, err := game.NewBoard(rows, cols)
	return p.WithBits(bits), err == nil
}

// cutTitles drops the leading titles and the blank lines among them. The last
// line is never a title: an error about it says more than "empty" would.
func cutTitles(lines []string) []string {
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
	return lines[start:]
}

// padding is what editors and spreadsheets put around a value.
const padding = ` "` + cellSeparators

func blank(line string) bool { return strings.Trim(line, padding) == "" }

// nonBlank returns the lines that are not blank.
func nonBlank(lines []string) []string { return slices.DeleteFunc(slices.Clone(lines), blank) }
