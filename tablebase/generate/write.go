package generate

import (
	"errors"

	"golang.org/x/sync/errgroup"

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
		blockOf := tx.Walk(t)
		return w.Add(t, func(dst []byte, i int) ([]byte, error) {
			block, err := blockOf(t.Layout().Rings()[i])
			if err != nil {
				return nil, err
			}
			return append(dst, block...), j.advance()
		})
	})
}

// solveTable writes each block as soon as it and all before it are solved, so
// that the disk works while the solver does. Progress follows the solver until
// it is done, and then what is left of the writing.
func solveTable(j *job, w *store.Writer, t index.Table) error {
	appendBlock, run := prepare(t)
	total := len(t.Layout().Rings())
	finished := make(chan int, total) // roomy, so that the solver never waits for the disk
	group, ctx := errgroup.WithContext(j.ctx)

	solving := newJob(ctx, j.report)
	solving.begin("solving", t)
	group.Go(func() error { return run(solving, func(blocks int) { finished <- blocks }) })

	writing := newJob(ctx, nil) // silent while the solver reports
	ready := 0
	group.Go(func() error {
		return w.Add(t, func(dst []byte, i int) ([]byte, error) {
			// Wait for block i, and hear any news that is already there.
			for ready <= i || len(finished) > 0 {
				select {
				case ready = <-finished:
				case <-ctx.Done():
					return nil, ctx.Err()
				}
				if ready == total {
					writing = newJob(ctx, j.report)
					writing.begin("writing", t)
					writing.progress.Done = i // these were written meanwhile
				}
			}
			return appendBlock(dst, i), writing.advance()
		})
	})
	return group.Wait()
}

// A solution appends the block of a table's i'th ring to dst.
type solution func(dst []byte, i int) []byte

// prepare returns a table's solution, and the work that fills it in. The work
// tells finished how many blocks, from the first on, may be read.
func prepare(t index.Table) (solution, func(j *job, finished func(blocks int)) error) {
	if t.Kind == game.TacTix {
		s := newSolver(t, t.Layout().Rings())
		return s.appendBlock, s.run
	}
	run := func(j *job, finished func(int)) error {
		defer finished(1)
		return j.advance()
	}
	block := solveHeaps(t) // it takes no time to speak of
	return func(dst []byte, _ int) []byte { return append(dst, block...) }, run
}
