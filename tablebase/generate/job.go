package generate

import (
	"cmp"
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// A job is long work: it is shared among the cores, reports its progress, and
// can be cancelled.
type job struct {
	ctx    context.Context
	report func(Progress)

	mu       sync.Mutex
	progress Progress
}

func newJob(ctx context.Context, report func(Progress)) *job {
	if report == nil {
		report = func(Progress) {}
	}
	return &job{ctx: ctx, report: report}
}

// begin starts a step that visits each block of a table.
func (j *job) begin(verb string, t index.Table) {
	j.progress = Progress{Step: verb + " " + t.String(), Total: len(t.Layout().Rings())}
	j.report(j.progress)
}

// advance counts one block as done, and fails if the job has been cancelled.
func (j *job) advance() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.progress.Done++
	if j.progress.Done%256 == 0 || j.progress.Done == j.progress.Total {
		j.report(j.progress)
	}
	return j.ctx.Err()
}

// share runs worker once on each core. Together, their loops over tasks yield
// each number below n once, and end early if a worker fails.
func (j *job) share(n int, worker func(tasks iter.Seq[int]) error) error {
	var next atomic.Int64
	group, ctx := errgroup.WithContext(j.ctx)
	tasks := func(yield func(int) bool) {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			if !yield(i) || j.advance() != nil || ctx.Err() != nil {
				return
			}
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) {
		group.Go(func() error { return worker(tasks) })
	}
	return cmp.Or(group.Wait(), j.ctx.Err())
}
