package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tactix-game/tactix/tablebase/generate"
)

type generateCommand struct {
	Size  string `help:"Solve every board up to this size: 4x4, 5x5 or 6x6. 6x6 is solved only for the misere rule, without moves left, and needs over 1 GiB of memory and of disk." enum:"4x4,5x5,6x6" default:"5x5"`
	Force bool   `help:"Write a new file even if the old one is intact, damaged, or not a tablebase."`
}

func (generateCommand) Help() string {
	return `Solves every board up to the size, and Nim and Queen's Home. Does nothing if the file already holds them intact, and never drops a table. The old file stays whole until the new one is ready, so this is safe to interrupt, and to run under a live server.`
}

func (c generateCommand) Run(ctx context.Context, p *program) error {
	return p.generate(ctx, generate.Options{Side: int(c.Size[0] - '0'), Force: c.Force})
}

func (p *program) generate(ctx context.Context, opts generate.Options) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	meter := newMeter(p.stderr)
	opts.OnProgress = meter.show
	opts.OnStart = func(plan generate.Plan) {
		p.sayf("Solving every board up to %d×%[1]d and the heap games. This needs about %s of memory and %s of disk.",
			plan.Side, byteSize(plan.Memory), byteSize(plan.Disk))
	}
	began := time.Now()
	written, err := generate.File(ctx, p.path, opts)
	meter.clear()
	switch {
	case errors.Is(err, context.Canceled):
		return errors.New("interrupted: nothing was changed")
	case err != nil:
		return err
	case !written:
		p.sayf("%s already holds these tables, intact.", p.path)
		return nil
	}
	info, err := os.Stat(p.path)
	if err != nil {
		return err
	}
	p.sayf("Wrote %s (%s) in %.1f s.", p.path, byteSize(info.Size()), time.Since(began).Seconds())
	return nil
}

func byteSize(n int64) string {
	if n >= 1<<30 {
		return fmt.Sprintf("%.2f GiB", float64(n)/(1<<30))
	}
	return fmt.Sprintf("%.3g MiB", float64(n)/(1<<20))
}
