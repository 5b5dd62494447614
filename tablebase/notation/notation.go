// Package notation reads positions and moves as people type, paste and save
// them, and draws positions as text.
//
// It is the one reader behind the pages, the API and the commands. An unclear
// text gives an [*Error] with the cause and the place, as data, so that a page
// can say it in any language. README.md lists the forms.
package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/transform"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// MaxLen is the most bytes that are read, 4096. Longer text is refused unread.
const MaxLen = typed.MaxLen

// Parse reads a position of the given game. The text may be a file's raw bytes,
// in UTF-8 or with a byte order mark. Whatever is wrong with it, the error is an [*Error].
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
	text, _, err := transform.String(typed.Decoder(), text)
	if err != nil || strings.ContainsFunc(text, isNoText) {
		return refuse(Error{Code: BadEncoding})
	}
	text = fold(text)
	titles, lines := cutTitles(strings.Split(text, "\n"))
	p, err := readLines(kind, cutVerdict(lines), follow)
	if err == nil {
		err = checkTitles(titles, lines, p)
	}
	if err != nil {
		return game.Position{}, blameSpreadsheet(text, err)
	}
	return p, nil
}

// readLines reads what stands under the titles.
func readLines(kind game.Kind, lines []string, follow bool) (game.Position, error) {
	if i := slices.IndexFunc(lines, isLink); i >= 0 {
		switch {
		case !follow:
			return refuse(Error{Code: BadLink})
		case len(nonBlank(lines)) > 1:
			return game.Position{}, unclear(len(nonBlank(lines[:i])), lines[i])
		}
		return readLink(kind, lines[i])
	}

	if text := strings.Join(nonBlank(lines), "\n"); listItem.MatchString(text) {
		return game.Position{}, unclear(0, nonBlank(lines)[0])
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

// listItem begins with a list's number, as in "1. 11", whose point would pass for a gap or a decimal one.
var listItem = regexp.MustCompile(`^ *(\d+\.[\t ]+[^\s.]|1\.\s*\n)[^.]*$`)

// padding is what editors and spreadsheets put around a value.
const padding = ` "` + cellSeparators

func blank(line string) bool { return strings.Trim(line, padding) == "" }

// nonBlank returns the lines that are not blank.
func nonBlank(lines []string) []string { return slices.DeleteFunc(slices.Clone(lines), blank) }
