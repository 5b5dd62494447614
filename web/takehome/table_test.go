package takehome

import (
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// The first download of the file waits for these.
func BenchmarkTables(b *testing.B) {
	View(b, 5, func(v *tablebase.View) {
		for b.Loop() {
			Must(NewTables(v))
		}
	})
}
