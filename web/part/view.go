package part

import (
	"sync"

	"github.com/tactix-game/tactix/tablebase"
)

// InView works something out of the tablebase, in one view of it.
func InView[T any](db *tablebase.DB, build func(*tablebase.View) (T, error)) (built T, err error) {
	err = db.View(func(v *tablebase.View) (err error) {
		built, err = build(v)
		return err
	})
	return built, err
}

// Lazily does that once, when it is first asked for, so that the server starts at once.
func Lazily[T any](db *tablebase.DB, build func(*tablebase.View) (T, error)) func() (T, error) {
	return sync.OnceValues(func() (T, error) { return InView(db, build) })
}
