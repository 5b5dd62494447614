package generate

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

func BenchmarkSolve4x4(b *testing.B) {
	for b.Loop() {
		solveBlock(index.Table{Size: 4})
	}
}
