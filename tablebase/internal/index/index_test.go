package index

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBlocksCoverEveryPosition(t *testing.T) {
	for i, blocks := range []int{1, 8484, 16576, 131976} {
		table := boardShapes[i]
		l, want := table.Layout(), 1<<(table.Rows*table.Cols)
		positions := 0
		for _, ring := range l.Rings() {
			positions += l.ClassSize(ring) * l.Cores()
		}
		if len(l.Rings()) != blocks || positions != want {
			t.Errorf("%v: %d blocks stand for %d positions, want %d for %d", table, len(l.Rings()), positions, blocks, want)
		}
	}
}

func TestLocateFindsASymmetricPositionInAStoredBlock(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, table := range boardShapes {
		l := table.Layout()
		for range 2000 {
			p := l.shape.WithBits(rng.Uint64())
			ring, core := l.Locate(p.Bits())
			_, stored := slices.BinarySearch(l.Rings(), ring)
			if !stored || l.Position(ring, core).Canonical() != p.Canonical() {
				t.Fatalf("%v is located at %v (stored: %t), want a stored turn or flip of it", p, l.Position(ring, core), stored)
			}
		}
	}
}
