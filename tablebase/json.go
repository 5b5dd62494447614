package tablebase

import "encoding/json"

// Result returns "win" or "loss".
func (v Value) Result() string {
	if v.Win {
		return "win"
	}
	return "loss"
}

type rankingJSON struct {
	Game      string     `json:"game"`
	Rule      string     `json:"rule"`
	Position  string     `json:"position"`
	Result    string     `json:"result"`
	MovesLeft *int       `json:"moves_left"`
	Moves     []moveJSON `json:"moves"`
}

type moveJSON struct {
	Move      string `json:"move"`
	Position  string `json:"position"`
	Result    string `json:"result"`
	MovesLeft *int   `json:"moves_left"`
}

// MarshalJSON returns the ranking as the site's API and "tactix lookup --json" give it.
func (r Ranking) MarshalJSON() ([]byte, error) {
	moves := make([]moveJSON, len(r.Moves))
	for i := range r.Moves {
		m := &r.Moves[i]
		moves[i] = moveJSON{
			Move:      m.String(),
			Position:  m.After.String(),
			Result:    m.Result(),
			MovesLeft: nilIfUnknown(&m.MovesLeft),
		}
	}
	return json.Marshal(rankingJSON{
		Game:      r.Position.Kind().String(),
		Rule:      r.Rule.String(),
		Position:  r.Position.String(),
		Result:    r.Result(),
		MovesLeft: nilIfUnknown(&r.MovesLeft),
		Moves:     moves,
	})
}

func nilIfUnknown(movesLeft *int) *int {
	if *movesLeft == Unknown {
		return nil
	}
	return movesLeft
}
