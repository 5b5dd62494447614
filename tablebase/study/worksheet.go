package study

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// MaxItems is the most questions on a worksheet.
const MaxItems = 48

// ErrManyItems is for a worksheet with more.
var ErrManyItems = fmt.Errorf("a worksheet has at most %d positions", MaxItems)

// A LineError is for a position in a teacher's text that makes no question.
type LineError struct {
	Line int // on which the position begins
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// ReadSheet asks "first or second?" of each position in a teacher's text.
func ReadSheet(v *tablebase.View, text string, rule game.Rule) ([]Key, error) {
	pastes := splitPaste(text)
	if len(pastes) > MaxItems {
		return nil, ErrManyItems
	}
	keys := make([]Key, len(pastes))
	for i, paste := range pastes {
		p, err := notation.Parse(game.TacTix, paste.text)
		if err == nil {
			keys[i], err = Exercise{Question: Side, Position: p, Rule: rule}.Key(v)
		}
		if err != nil {
			return nil, &LineError{paste.line, err}
		}
	}
	return keys, nil
}

// A paste is the text of one position, and the line on which it begins.
type paste struct {
	line int
	text string
}

var wholePosition = regexp.MustCompile(`/|^\s*\p{Nd}\s*[xX×]\s*\p{Nd}\s*$`)

// splitPaste takes a line with slashes or a size for a position of its own, and
// other lines, up to a blank one, for the rows of a grid. There is always one.
func splitPaste(text string) (pastes []paste) {
	inGrid := false
	for i, line := range strings.Split(text, "\n") {
		whole := wholePosition.MatchString(line)
		switch {
		case strings.Trim(line, " \r") == "": // not tabs: they are empty cells
			inGrid = false
		case inGrid && !whole:
			pastes[len(pastes)-1].text += "\n" + line
		default:
			pastes = append(pastes, paste{i + 1, line})
			inGrid = !whole
		}
	}
	if pastes == nil {
		return []paste{{line: 1}}
	}
	return pastes
}
