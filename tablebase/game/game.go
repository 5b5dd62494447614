// Package game holds the positions, moves and symmetries of TacTix, Nim and
// Queen's Home. It knows what may be played, not who wins.
//
// In all three games two players take pieces in turn until none is left, so
// one small comparable value, [Position], serves them all, and playing a
// [Move] is a subtraction.
package game

import (
	"fmt"
	"slices"
	"strings"
)

// A Kind is one of the three games.
type Kind uint8

// The games.
const (
	TacTix Kind = iota // take a run of adjacent pieces from one row or column
	Nim                // take any number from one heap
	Queen              // as Nim, or take the same from both of two heaps, or from all but one of more
)

// A Rule says what taking the last piece means.
type Rule uint8

// The rules.
const (
	Misere Rule = iota // the last piece loses
	Normal             // the last piece wins
)

var (
	kindNames = []string{"tactix", "nim", "queen"}
	ruleNames = []string{"misere", "normal"}
)

// String returns "tactix", "nim" or "queen".
func (k Kind) String() string { return kindNames[k] }

// String returns "misere" or "normal".
func (r Rule) String() string { return ruleNames[r] }

// DefaultRule returns the rule that the game is known by.
func (k Kind) DefaultRule() Rule {
	if k == TacTix {
		return Misere
	}
	return Normal
}

// ParseKind is the inverse of [Kind.String].
func ParseKind(name string) (Kind, error) { return parse[Kind]("game", kindNames, name) }

// ParseRule is the inverse of [Rule.String].
func ParseRule(name string) (Rule, error) { return parse[Rule]("rule", ruleNames, name) }

func parse[T ~uint8](what string, names []string, name string) (T, error) {
	i := slices.Index(names, name)
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %q: choose from %s", what, name, strings.Join(names, ", "))
	}
	return T(i), nil
}
