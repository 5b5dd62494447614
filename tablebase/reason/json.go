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

// JSON returns a ranking with the member "why", as the site's API gives it with
// why=1, and "tactix lookup --json --why".
func JSON(r tablebase.Ranking, explained Why) ([]byte, error) {
	ranking, err := r.MarshalJSON()
	if err != nil {
		return nil, err
	}
	why, err := json.Marshal(newWhyJSON(explained))
	if err != nil {
		return nil, err
	}
	// The ranking keeps its members to itself, so ours goes in before its closing brace.
	return slices.Concat(ranking[:len(ranking)-1], []byte(`,"why":`), why, []byte("}")), nil
}

func newWhyJSON(why Why) *whyJSON {
	if why.From.Kind() != game.TacTix || why.From.Empty() {
		return nil
	}
	j := &whyJSON{Position: why.Position.String(), Reason: why.Kind.String(), Groups: make([]groupJSON, len(why.Groups))}
	if why.Win {
		j.Move = new(why.Move.String())
	}
	for i, g := range why.Groups {
		j.Groups[i] = groupJSON{g.Position.String(), g.Heaps}
	}
	return j
}
