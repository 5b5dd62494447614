package generate

import (
	"runtime"
	"slices"

	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// A Plan says what a run is going to make, and about what it needs.
type Plan struct {
	Side         int   // of the largest board that it solves
	Memory, Disk int64 // bytes
}

const mebibyte, gibibyte = 1 << 20, 1 << 30

// What a table has been measured to take, rounded up, by its side.
var (
	memoryToSolve = map[int]int64{4: 32 * mebibyte, 5: 160 * mebibyte, 6: 1150 * mebibyte}
	sizeOnDisk    = map[int]int64{4: mebibyte / 10, 5: 6 * mebibyte, 6: 1165 * mebibyte}
)

// plan adds up the needs of a run. A table that is copied takes only disk.
func plan(tables, copied []index.Table) Plan {
	p := Plan{Side: index.MinSide, Disk: diskNeeded(tables, runtime.GOOS)}
	for _, t := range tables {
		if !slices.Contains(copied, t) {
			p.Side = max(p.Side, t.Side())
		}
	}
	p.Memory = memoryToSolve[p.Side]
	return p
}

func diskNeeded(tables []index.Table, goos string) int64 {
	if goos == "windows" {
		return mapped(tables) // there bbolt grows a file to the size of its map, until it is finished
	}
	return fileSize(tables)
}

func fileSize(tables []index.Table) (size int64) {
	for _, t := range tables {
		size += sizeOnDisk[t.Side()]
	}
	return size
}

// mapped returns the size of bbolt's map of a file with these tables.
func mapped(tables []index.Table) int64 { return store.MapSize(fileSize(tables)) }
