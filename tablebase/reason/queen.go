package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// QueenPairs returns the queen's losing squares, the smaller number first. Each has the least
// number not used yet, and the next difference. When the last piece loses, only the first two differ.
func QueenPairs(rule game.Rule) (pairs [][2]int) {
	used := map[int]bool{}
	for least := 0; least+len(pairs) <= game.MaxHeap; least++ {
		if !used[least] {
			used[least+len(pairs)] = true
			pairs = append(pairs, [2]int{least, least + len(pairs)})
		}
	}
	if rule == game.Misere {
		pairs[0], pairs[1] = [2]int{0, 1}, [2]int{2, 2}
	}
	return pairs
}

// judgeQueen knows the map of two heaps, and that four are Nim when the last piece wins.
func (r *Reason) judgeQueen() {
	heaps := slices.Sorted(slices.Values(r.Position.Heaps()))
	if len(heaps) == 3 && heaps[0] == 0 { // the game of the other two
		heaps = heaps[1:]
	}
	switch {
	case len(heaps) == 2 && slices.Contains(QueenPairs(r.Rule), [2]int(heaps)):
		r.Kind = OnTheMap
	case len(heaps) == 4 && r.Rule == game.Normal:
		r.judgeHeaps(Heaps, r.Position.Heaps())
	}
}
