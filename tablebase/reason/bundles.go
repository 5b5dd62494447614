package reason

import "slices"

// A Column is the bundles of one size. Each is named by the place of its heap.
type Column struct {
	Size     int
	Pairs    [][2]int
	Unpaired []int // at most one
}

// PairBundles splits heaps into bundles of 1, 2, 4 and so on, and pairs those off, the largest first.
func PairBundles(heaps []int) (columns []Column) {
	for size := 1; len(heaps) > 0 && size <= slices.Max(heaps); size *= 2 {
		c := Column{Size: size}
		for i, n := range heaps {
			switch {
			case n&size == 0:
			case c.Unpaired == nil:
				c.Unpaired = []int{i}
			default:
				c.Pairs, c.Unpaired = append(c.Pairs, [2]int{c.Unpaired[0], i}), nil
			}
		}
		columns = append(columns, c)
	}
	slices.Reverse(columns)
	return columns
}
