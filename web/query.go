package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// A query is the state in an address. An empty value means the default.
type query struct{ url.Values }

func parseQuery(raw string) (query, error) {
	// Go drops a pair with a bare semicolon, but to us it can separate rows.
	values, err := url.ParseQuery(strings.ReplaceAll(raw, ";", "%3B"))
	if err != nil {
		return query{}, errGarbledAddress
	}
	return query{values}, nil
}

// number returns a parameter that lies from least to most.
func (q query) number(name string, least, most, otherwise int) (int, error) {
	text := q.Get(name)
	if text == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return otherwise, valueError{name, text}
	}
	return n, nil
}

// oneOf returns a parameter that is one of a few words.
func oneOf[T ~string](q query, name string, otherwise T, words ...T) (T, error) {
	word := cmp.Or(T(q.Get(name)), otherwise)
	if word != otherwise && !slices.Contains(words, word) {
		return otherwise, valueError{name, string(word)}
	}
	return word, nil
}

func (q query) rule(otherwise game.Rule) (game.Rule, error) {
	rule, err := game.ParseRule(cmp.Or(q.Get("rule"), otherwise.String()))
	if err != nil {
		return otherwise, valueError{"rule", q.Get("rule")}
	}
	return rule, nil
}

func (q query) gameAndRule() (game.Kind, game.Rule, error) {
	kind, err := game.ParseKind(cmp.Or(q.Get("game"), game.TacTix.String()))
	if err != nil {
		return 0, 0, valueError{"game", q.Get("game")}
	}
	rule, err := q.rule(kind.DefaultRule())
	return kind, rule, err
}

// position returns a parameter that is a position; the usual start if it is
// absent, and also, with an error, if it cannot be read.
func (q query) position(name string, kind game.Kind) (game.Position, error) {
	if q.Get(name) == "" {
		return kind.Start(), nil
	}
	p, err := notation.Parse(kind, q.Get(name))
	if err != nil {
		return kind.Start(), err
	}
	return p, nil
}

// size returns an empty board of the size that the rows and cols menus give.
func (q query) size(otherwise game.Position) (game.Position, error) {
	rows, cols := otherwise.Size()
	rows, rowsErr := q.number("rows", 1, game.MaxSide, rows)
	cols, colsErr := q.number("cols", 1, game.MaxSide, cols)
	p, err := game.NewBoard(rows, cols)
	return p, cmp.Or(rowsErr, colsErr, err)
}

// squares returns the ticked squares of a board.
func (q query) squares() ([]game.Square, error) {
	squares := make([]game.Square, len(q.Values["square"]))
	for i, text := range q.Values["square"] {
		var err error
		if squares[i], err = notation.ParseSquare(text); err != nil {
			return nil, err
		}
	}
	return squares, nil
}
