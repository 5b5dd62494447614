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
}

type groupJSON struct {
	Position string `json:"position"`
	Heaps    []int  `json:"heaps"`
}

// JSON returns a ranking as the site's API and "tactix lookup --json" give it. A board
// has the member "heap" when the last piece wins, and "why" is there if it is explained.
func JSON(v *tablebase.View, r tablebase.Ranking, explain bool) ([]byte, error) {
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
	if !explain {
		return text, nil
	}
	why, err := Explain(v, r)
	return withMember(text, "why", newWhyJSON(why)), err
}

// withMember adds one before the closing brace, since a ranking keeps its own members to itself.
func withMember(object []byte, name string, value any) []byte {
	text, _ := json.Marshal(value) // plain values
	return slices.Concat(object[:len(object)-1], []byte(`,"`+name+`":`), text, []byte("}"))
}

func newWhyJSON(why Why) *whyJSON {
	if why.From.Kind() != game.TacTix || why.From.Empty() {
		return nil
	}
	j := &whyJSON{
		Position: why.Position.String(), Reason: why.Kind.String(), Groups: make([]groupJSON, len(why.Groups)),
	}
	if why.Win {
		j.Move = new(why.Move.String())
	}
	for i, g := range why.Groups {
		j.Groups[i] = groupJSON{g.Position.String(), g.Heaps}
	}
	return j
}
