package generate

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// A Plan says what a run is going to make, and about what it needs.
type Plan struct {
	Side         int   // of the largest board that it solves
	Memory, Disk int64 // bytes
}

// plan rounds up what the tables have been measured to take. One that is copied takes only disk.
func plan(tables, copied []index.Table) Plan {
	const mebibyte = 1 << 20
	memory := map[int]int64{4: 32 * mebibyte, 5: 160 * mebibyte, 6: 1150 * mebibyte}
	disk := map[int]int64{4: mebibyte / 10, 5: 6 * mebibyte, 6: 1165 * mebibyte}
	p := Plan{Side: index.MinSide}
	for _, t := range tables {
		p.Disk += disk[t.Side()]
		if !slices.Contains(copied, t) {
			p.Side = max(p.Side, t.Side())
		}
	}
	p.Memory = memory[p.Side]
	return p
}
