package tablebase_test

import (
	"strings"

	"github.com/tactix-game/tactix/tablebase"
)

// slowSolver plays TacTix on text, by recursion, and shares no code with the
// game package or the generator.
type slowSolver struct {
	misere bool
	known  map[string]tablebase.Value
}

func (s slowSolver) solve(board string) tablebase.Value {
	if !strings.Contains(board, "1") {
		return tablebase.Value{Win: s.misere}
	}
	if v, ok := s.known[board]; ok {
		return v
	}
	var best tablebase.Value
	down := strings.Index(board+"/", "/") + 1
	for start := range board {
		for _, step := range []int{1, down} {
			after := []byte(board)
			for i := start; i < len(after) && after[i] == '1'; i += step {
				after[i] = '0'
				reply := s.solve(string(after))
				mine := tablebase.Value{Win: !reply.Win, MovesLeft: reply.MovesLeft + 1}
				if mine.Win && (!best.Win || mine.MovesLeft < best.MovesLeft) ||
					!mine.Win && !best.Win && mine.MovesLeft > best.MovesLeft {
					best = mine
				}
			}
		}
	}
	s.known[board] = best
	return best
}
