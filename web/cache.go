package web

import (
	"sync"

	"github.com/tactix-game/tactix/tablebase"
)

// lazily returns a function that works something out of the tablebase when it
// is first asked for, so that the server starts at once.
func lazily[T any](db *tablebase.DB, build func(*tablebase.View) (T, error)) func() (T, error) {
	return sync.OnceValues(func() (built T, err error) {
		err = db.View(func(v *tablebase.View) (err error) {
			built, err = build(v)
			return err
		})
		return built, err
	})
}
