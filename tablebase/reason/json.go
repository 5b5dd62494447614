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

// Explained is a ranking whose JSON has the member "why".
type Explained tablebase.Ranking

// MarshalJSON returns what the site's API gives with why=1, and "tactix lookup --json --why".
func (e Explained) MarshalJSON() ([]byte, error) {
	r := tablebase.Ranking(e)
	ranking, err := r.MarshalJSON()
	if err != nil {
		return nil, err
	}
	why, err := json.Marshal(newWhyJSON(r))
	if err != nil {
		return nil, err
	}
	// The ranking keeps its members to itself, so ours goes in before its closing brace.
	return slices.Concat(ranking[:len(ranking)-1], []byte(`,"why":`), why, []byte("}")), nil
}

func newWhyJSON(r tablebase.Ranking) *whyJSON {
	if r.Position.Kind() != game.TacTix || r.Position.Empty() {
		return nil
	}
	why := Explain(r)
	j := &whyJSON{Position: why.Position.String(), Reason: why.Kind.String(), Groups: make([]groupJSON, len(why.Groups))}
	if why.Win {
		j.Move = new(why.Move.String())
	}
	for i, g := range why.Groups {
		j.Groups[i] = groupJSON{g.Position.String(), g.Heaps}
	}
	return j
}
