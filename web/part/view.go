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

// Lazily does that when it is first asked for, so that the server starts at once.
// It keeps only what succeeded: a failure may have been the file's, for a moment.
func Lazily[T any](db *tablebase.DB, build func(*tablebase.View) (T, error)) func() (T, error) {
	var mu sync.Mutex
	var kept *T
	return func() (T, error) {
		mu.Lock()
		defer mu.Unlock()
		if kept != nil {
			return *kept, nil
		}
		built, err := InView(db, build)
		if err == nil {
			kept = &built
		}
		return built, err
	}
}
