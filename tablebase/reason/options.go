package reason

import "slices"

// Options returns the different sets of heaps that one move can leave of a small shape, the least first.
func (s Small) Options() (options [][]int) {
	for _, m := range s.Shape.Moves() {
		heaps, _ := HeapsOf(Groups(s.Shape.Play(m))) // what is left of a small group is small
		slices.Sort(heaps)
		options = append(options, heaps)
	}
	largest := func(heaps []int) int { return slices.Max(append([]int{0}, heaps...)) }
	slices.SortFunc(options, func(a, b []int) int {
		if largest(a) != largest(b) {
			return largest(a) - largest(b)
		}
		return len(a) - len(b)
	})
	return slices.CompactFunc(options, slices.Equal)
}
