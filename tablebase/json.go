package tablebase

import "strconv"

// Result returns "win" or "loss".
func (v Value) Result() string {
	if v.Win {
		return "win"
	}
	return "loss"
}

// MarshalJSON returns the ranking as the site's API and "tactix lookup --json"
// give it. It is written out by hand because it is most of an API request's
// work, and no notation needs escaping.
func (r Ranking) MarshalJSON() ([]byte, error) {
	b := make([]byte, 0, 112*(len(r.Moves)+1))
	b = appendField(append(b, '{'), "game", r.Position.Kind().String())
	b = appendField(b, "rule", r.Rule.String())
	b = appendField(b, "position", r.Position.String())
	b = append(appendValue(b, r.Value), `,"moves":[`...)
	for i, m := range r.Moves {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendField(append(b, '{'), "move", m.String())
		b = appendField(b, "position", m.After.String())
		b = append(appendValue(b, m.Value), '}')
	}
	return append(b, "]}"...), nil
}

func appendValue(b []byte, v Value) []byte {
	b = append(appendField(b, "result", v.Result()), `"moves_left":`...)
	if v.MovesLeft == Unknown {
		return append(b, "null"...)
	}
	return strconv.AppendInt(b, int64(v.MovesLeft), 10)
}

func appendField(b []byte, name, value string) []byte {
	b = append(append(append(b, '"'), name...), `":"`...)
	return append(append(b, value...), `",`...)
}
