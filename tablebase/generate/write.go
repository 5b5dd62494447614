package generate

import (
	"errors"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// write makes a file of the tables. Those that old has are copied, and the rest solved.
func write(j *job, path string, tables []index.Table, old *store.File) (err error) {
	w, err := store.Create(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	for _, t := range tables {
		if old != nil && old.Has(t) {
			err = copyTable(j, w, t, old)
		} else {
			err = solveTable(j, w, t)
		}
		if err != nil {
			return err
		}
	}
	return w.Finish()
}

func copyTable(j *job, w *store.Writer, t index.Table, old *store.File) error {
	j.begin("copying", t)
	return old.View(func(tx *store.Tx) error {
		return w.Add(t, func(dst []byte, i int) ([]byte, error) {
			block, err := tx.Block(t, t.Layout().Rings()[i])
			if err != nil {
				return nil, err
			}
			return append(dst, block...), j.advance()
		})
	})
}

func solveTable(j *job, w *store.Writer, t index.Table) error {
	solution, err := solve(j, t)
	if err != nil {
		return err
	}
	j.begin("writing", t)
	return w.Add(t, func(dst []byte, i int) ([]byte, error) { return solution(dst, i), j.advance() })
}

// A solution appends the block of a table's i'th ring to dst.
type solution func(dst []byte, i int) []byte

func solve(j *job, t index.Table) (solution, error) {
	j.begin("solving", t)
	if t.Kind != game.TacTix {
		block := solveHeaps(t)
		return func(dst []byte, _ int) []byte { return append(dst, block...) }, j.advance()
	}
	s := newSolver(t, t.Layout().Rings())
	return s.appendBlock, s.run(j, func(int) {})
}
