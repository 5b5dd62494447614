package web

import (
	"sync"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/part"
)

// inView works something out of the tablebase, in one view of it.
func inView[T any](db *tablebase.DB, build func(*tablebase.View) (T, error)) (built T, err error) {
	err = db.View(func(v *tablebase.View) (err error) {
		built, err = build(v)
		return err
	})
	return built, err
}

// lazily does that once, when it is first asked for, so that the server starts at once.
func lazily[T any](db *tablebase.DB, build func(*tablebase.View) (T, error)) func() (T, error) {
	return sync.OnceValues(func() (T, error) { return inView(db, build) })
}

func (s *Site) context(l *data.Language, v *tablebase.View) part.Context {
	return part.Context{L: l, Table: v}
}
