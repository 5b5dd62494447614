package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// QueenPairs returns the queen's losing squares when the last piece wins, the smaller number first.
// Each has the least number not used yet, and the next difference.
func QueenPairs() (pairs [][2]int) {
	used := map[int]bool{}
	for least := 0; least+len(pairs) <= game.MaxHeap; least++ {
		if !used[least] {
			used[least+len(pairs)] = true
			pairs = append(pairs, [2]int{least, least + len(pairs)})
		}
	}
	return pairs
}

// judgeQueen knows what the lesson on Queen's Home proves, all of it for when the last piece wins.
func (r *Reason) judgeQueen() {
	heaps := slices.Sorted(slices.Values(r.Position.Heaps()))
	if len(heaps) == 3 && heaps[0] == 0 { // the game of the other two
		heaps = heaps[1:]
	}
	switch {
	case r.Rule != game.Normal:
	case len(heaps) == 2 && slices.Contains(QueenPairs(), [2]int(heaps)):
		r.Kind = OnTheMap
	case len(heaps) == 4:
		r.judgeHeaps(Heaps, r.Position.Heaps())
	}
}
