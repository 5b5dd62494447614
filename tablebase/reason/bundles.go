package reason

import "slices"

// A Column is the bundles of one size.
type Column struct {
	Size  int
	Heaps []int // the places of those that have one. They pair off in this order
}

// Bundles splits heaps into bundles of 1, 2, 4 and so on, the largest first.
func Bundles(heaps []int) (columns []Column) {
	for size := 1; len(heaps) > 0 && size <= slices.Max(heaps); size *= 2 {
		c := Column{Size: size}
		for i, n := range heaps {
			if n&size != 0 {
				c.Heaps = append(c.Heaps, i)
			}
		}
		columns = append(columns, c)
	}
	slices.Reverse(columns)
	return columns
}
