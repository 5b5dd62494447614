package notation

import (
	"regexp"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

var (
	// A field lies between separators, quotes or brackets. Not between slashes: 1.0/0.0 may be rows of three.
	field = regexp.MustCompile(`[^][(){}\s,;|"]+`)
	// Programs print 1 as 1.0, 1.00 or 1E+00, and NumPy as 1. too. U+066B is the Persian point.
	wholeNumber = regexp.MustCompile(`^(\d+)(?:[.\x{066b}]0*)?(?:[eE]\+?0+)?$`)
)

// dropDecimals rewrites 1.0 as 1, if every point in the text is such a one.
func dropDecimals(kind game.Kind, lines []string) []string {
	text := strings.Join(lines, "\n")
	fields := field.FindAllString(text, -1)
	hasZero := false
	for _, f := range fields {
		number := wholeNumber.FindStringSubmatch(f)
		switch {
		case number == nil && strings.Contains(f, "."):
			return lines
		case number == nil, number[1] == f:
			continue
		case kind == game.TacTix && number[1] != "0" && number[1] != "1":
			return lines
		}
		hasZero = hasZero || strings.Contains(f, "0")
	}
	// On a board a point is also a gap. Alone, 1.0 may be a row of three, and with no 0 beside it, 1. is a row of two.
	if kind == game.TacTix && (len(fields) < 2 || !hasZero) {
		return lines
	}
	text = field.ReplaceAllStringFunc(text, func(f string) string { return wholeNumber.ReplaceAllString(f, "$1") })
	return strings.Split(text, "\n")
}
