package study

import (
	"fmt"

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

// A Typed is a question from a teacher's text, with the lines that it was read from.
type Typed struct {
	Key
	First, Last int
}

// ReadSheet asks "first or second?" of each position in a teacher's text.
func ReadSheet(v *tablebase.View, text string, layout Layout, rule game.Rule) ([]Typed, error) {
	stacks, err := splitText(text, layout)
	if err != nil {
		return nil, err
	}
	if len(stacks) > MaxItems {
		return nil, ErrManyItems
	}
	typed := make([]Typed, len(stacks))
	for i, s := range stacks {
		p, err := notation.Parse(game.TacTix, s.text())
		if err != nil {
			return nil, &LineError{s.first(), err}
		}
		key, err := Exercise{Question: Side, Position: p, Rule: rule}.Key(v)
		if err != nil {
			return nil, &LineError{s.first(), err}
		}
		typed[i] = Typed{key, s.first(), s.last()}
	}
	return typed, nil
}
