package index

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
)

func TestBlocksCoverEveryPosition(t *testing.T) {
	for side, blocks := range map[uint8]int{4: 1, 5: 8484, 6: 131976} {
		l := Table{Size: side}.Layout()
		positions := 0
		for _, ring := range l.Rings() {
			positions += l.ClassSize(ring) * l.Cores()
		}
		if len(l.Rings()) != blocks || positions != 1<<(side*side) {
			t.Errorf("side %d: %d blocks stand for %d positions, want %d for %d", side, len(l.Rings()), positions, blocks, 1<<(side*side))
		}
	}
}

func TestLocateFindsASymmetricPositionInAStoredBlock(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for side := MinSide; side <= game.MaxSide; side++ {
		l := Table{Size: uint8(side)}.Layout()
		for range 2000 {
			p := l.shape.WithBits(rng.Uint64())
			ring, core := l.Locate(p.Bits())
			if _, stored := slices.BinarySearch(l.Rings(), ring); !stored || l.Position(ring, core).Canonical() != p.Canonical() {
				t.Fatalf("%v is located at %v (stored: %t), want a stored turn or flip of it", p, l.Position(ring, core), stored)
			}
		}
	}
}
