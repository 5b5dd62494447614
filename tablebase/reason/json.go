package reason

import (
	"encoding/json"
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

type whyJSON struct {
	Move     *string     `json:"move"`
	Position string      `json:"position"`
	Reason   string      `json:"reason"`
	Groups   []groupJSON `json:"groups"`
	Cases    []caseJSON  `json:"cases,omitzero"`
}

type caseJSON struct {
	Move     string  `json:"move"`
	Answer   *string `json:"answer"`
	Position string  `json:"position"`
	Reason   string  `json:"reason"`
}

type groupJSON struct {
	Position string `json:"position"`
	Heaps    []int  `json:"heaps"`
}

// A Detail is how much is told besides the ranking. Each has all of the one before.
type Detail int

// The details.
const (
	Plain Detail = iota
	WithWhy
	WithCases
)

// DetailOf returns what the options "why" and "cases" ask for.
func DetailOf(why, cases bool) Detail {
	switch {
	case cases:
		return WithCases
	case why:
		return WithWhy
	}
	return Plain
}

// JSON returns a ranking as the site's API and "tactix lookup --json" give it. A board
// has the member "heap" when the last piece wins, and "why" is there if it is explained.
func JSON(v *tablebase.View, r tablebase.Ranking, detail Detail) ([]byte, error) {
	text, err := r.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if r.Position.Kind() == game.TacTix && r.Rule == game.Normal {
		heap, known, err := HeapOf(v, r.Position)
		if err != nil {
			return nil, err
		}
		text = withMember(text, "heap", map[bool]*int{true: &heap}[known])
	}
	if detail == Plain {
		return text, nil
	}
	why, err := newWhyJSON(v, r, detail)
	return withMember(text, "why", why), err
}

// withMember adds one before the closing brace, since a ranking keeps its own members to itself.
func withMember(object []byte, name string, value any) []byte {
	text, _ := json.Marshal(value) // plain values
	return slices.Concat(object[:len(object)-1], []byte(`,"`+name+`":`), text, []byte("}"))
}

func newWhyJSON(v *tablebase.View, r tablebase.Ranking, detail Detail) (*whyJSON, error) {
	if r.Position.Kind() != game.TacTix || r.Position.Empty() {
		return nil, nil
	}
	why, err := Explain(v, r)
	if err != nil {
		return nil, err
	}
	j := &whyJSON{
		Position: why.Position.String(), Reason: why.Kind.Family(), Groups: make([]groupJSON, len(why.Groups)),
	}
	if why.Win {
		j.Move = new(why.Move.String())
	}
	for i, g := range why.Groups {
		j.Groups[i] = groupJSON{g.Position.String(), g.Heaps}
	}
	if detail < WithCases {
		return j, nil
	}
	lines, err := Lines(v, why.Position, why.Rule)
	j.Cases = make([]caseJSON, len(lines))
	for i, line := range lines {
		answer := line.Answer
		j.Cases[i] = caseJSON{Move: line.Move.String(), Position: answer.Position.String(), Reason: answer.Kind.Family()}
		if !line.TakesLast() {
			j.Cases[i].Answer = new(answer.Move.String())
		}
	}
	return j, err
}
