package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/generate"
)

type generateCommand struct {
	Size  string `help:"Solve every board up to this size: 4x4, 5x5 (which brings 4x6 too) or 6x6. 6x6 is solved for one rule, without moves left, and needs over 1 GiB of memory and of disk." enum:"4x4,5x5,6x6" default:"5x5"`
	Rule  string `help:"The rule for 6x6: misere (the last piece loses) or normal (it wins). Smaller boards are solved for both." enum:"misere,normal" default:"misere"`
	Force bool   `help:"Solve every table again, and replace the file whatever it holds. This mends a damaged one."`
}

func (generateCommand) Help() string {
	return `Solves every board up to the size, and Nim and Queen's Home. Does nothing if the file already holds them
intact, and never drops a table: those that it holds are copied. The old file stays whole until the new one is ready,
so this is safe to interrupt. A server may keep running meanwhile, except on Windows, where you must stop it first.`
}

func (c generateCommand) Run(ctx context.Context, p *program) error {
	rule, err := game.ParseRule(c.Rule)
	if err != nil {
		return err
	}
	return p.generate(ctx, generate.Options{Side: int(c.Size[0] - '0'), Rule: rule, Force: c.Force})
}

func (p *program) generate(ctx context.Context, opts generate.Options) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	meter := newMeter(p.stderr)
	opts.OnProgress = meter.show
	opts.OnWait = func() { p.sayf("Another \"tactix generate\" is at work on %s. Waiting for it to finish.", p.path) }
	opts.OnStart = func(plan generate.Plan) {
		meter.clear()
		which := "the tables that are missing"
		if opts.Force {
			which = "every table"
		}
		p.sayf("Solving %s, up to %d×%[2]d. This needs about %s of memory and %s of disk.",
			which, plan.Side, byteSize(plan.Memory), byteSize(plan.Disk))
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
