package address

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// MaxLen has room for the longest text that the position reader takes, with
// every byte escaped, and for the longest game beside it.
const MaxLen = 16 << 10

// MaxSheetLen has room for a worksheet of the largest grids, with a quoted sign of three bytes in each cell.
const MaxSheetLen = 64 << 10

// MaxLenAt returns the longest address that a path takes.
func MaxLenAt(path string) int {
	if strings.HasSuffix(path, "/worksheet") {
		return MaxSheetLen
	}
	return MaxLen
}

// Errors of an address as a whole.
var (
	ErrTooLong = fmt.Errorf("the address is longer than %d characters", MaxLen)
	ErrGarbled = errors.New("the address has a bad escape, or too many parameters")
)

// A ValueError is for a parameter with a value that it cannot have.
type ValueError struct{ Name, Value string }

func (e ValueError) Error() string {
	return fmt.Sprintf("%.40q is not a possible value for %s", e.Value, e.Name)
}

// A Query is a request's language and parameters, for one page's type to read.
// An empty value means the default.
type Query struct {
	lang   string
	raw    string
	values url.Values
}

// typedPositions stay as they were typed, since a form may have to show them again.
var typedPositions = []string{"pos", "text", "heaps"}

// ParseQuery splits what follows the question mark. Its numbers may be in any script.
func ParseQuery(lang, raw string) (Query, error) {
	// Go drops a pair with a bare semicolon, but to us it can separate rows.
	values, err := url.ParseQuery(strings.ReplaceAll(raw, ";", "%3B"))
	if err != nil {
		return Query{}, ErrGarbled
	}
	for name, texts := range values {
		if slices.Contains(typedPositions, name) {
			continue
		}
		for i, text := range texts {
			texts[i] = strings.Map(typed.PlainDigit, text)
		}
	}
	return Query{lang, raw, values}, nil
}

func (q Query) get(name string) string { return q.values.Get(name) }
func (q Query) has(name string) bool   { return q.values.Has(name) }

// number returns a parameter that lies from least to most.
func (q Query) number(name string, least, most, otherwise int) (int, error) {
	text := q.get(name)
	if text == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return otherwise, ValueError{name, text}
	}
	return n, nil
}

// oneOf returns a parameter that is one of a few words.
func oneOf[T ~string](q Query, name string, otherwise T, words ...T) (T, error) {
	word := cmp.Or(T(q.get(name)), otherwise)
	if word != otherwise && !slices.Contains(words, word) {
		return otherwise, ValueError{name, string(word)}
	}
	return word, nil
}

// parsed returns a parameter that has a parser of its own.
func parsed[T fmt.Stringer](q Query, name string, otherwise T, parse func(string) (T, error)) (T, error) {
	value, err := parse(cmp.Or(q.get(name), otherwise.String()))
	if err != nil {
		return otherwise, ValueError{name, q.get(name)}
	}
	return value, nil
}

func (q Query) gameAndRule() (game.Kind, game.Rule, error) {
	kind, kindErr := parsed(q, "game", game.TacTix, game.ParseKind)
	rule, ruleErr := parsed(q, "rule", kind.DefaultRule(), game.ParseRule)
	return kind, rule, cmp.Or(kindErr, ruleErr)
}

// position returns a parameter that is a position; the usual start if it is
// absent, and also, with an error, if it cannot be read.
func (q Query) position(name string, kind game.Kind) (game.Position, error) {
	if q.get(name) == "" {
		return kind.Start(), nil
	}
	p, err := notation.Parse(kind, q.get(name))
	if err != nil {
		return kind.Start(), err
	}
	return p, nil
}

// size returns a full board of the size that the rows and cols menus give.
func (q Query) size(otherwise game.Position) (game.Position, error) {
	rows, cols := otherwise.Size()
	rows, rowsErr := q.number("rows", 1, game.MaxSide, rows)
	cols, colsErr := q.number("cols", 1, game.MaxSide, cols)
	p, err := game.FullBoard(rows, cols)
	return p, cmp.Or(rowsErr, colsErr, err)
}

// squares returns the ticked squares, on the largest board.
func (q Query) squares() (game.Position, error) {
	var squares []game.Square
	for _, text := range q.values["square"] {
		s, err := notation.ParseSquare(text)
		if err != nil {
			return game.Position{}, err
		}
		squares = append(squares, s)
	}
	return game.NewBoard(game.MaxSide, game.MaxSide, squares...)
}
