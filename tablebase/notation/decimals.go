package notation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

var (
	// A field lies between separators, quotes or brackets. Not between slashes: 1.0/0.0 may be rows of three.
	field = regexp.MustCompile(`[^][(){}\s,;|"]+`)
	// Programs print 1 as 1.0 or 1.00, and NumPy as 1. or 1.000e+00. U+066B is the Persian point.
	wholeNumber = regexp.MustCompile(`^(\d+)[.\x{066b}]0*(?:[eE]\+0+)?$`)
)

// dropDecimals rewrites 1.0 as 1, if every point in the text is such a one.
func dropDecimals(kind game.Kind, lines []string) []string {
	text := strings.Join(lines, "\n")
	fields := field.FindAllString(text, -1)
	pointed := slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return !strings.ContainsAny(f, ".\u066b") })
	for _, f := range pointed {
		number := wholeNumber.FindStringSubmatch(f)
		if number == nil || kind == game.TacTix && number[1] != "0" && number[1] != "1" {
			return lines
		}
	}
	// On a board a point is also a gap. Alone, 1.0 may be a row of three, and with no 0 beside it, 1. is a row of two.
	if kind == game.TacTix && (len(fields) < 2 || !strings.Contains(strings.Join(pointed, ""), "0")) {
		return lines
	}
	text = field.ReplaceAllStringFunc(text, func(f string) string { return wholeNumber.ReplaceAllString(f, "$1") })
	return strings.Split(text, "\n")
}
