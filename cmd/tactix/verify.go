package main

import (
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/tactix-game/tactix/tablebase/generate"
)

type verifyCommand struct{}

func (verifyCommand) Help() string {
	return "Checks every checksum, and that each value follows from the values after its moves. " +
		"Prints each table's counts, and a digest of its contents that is the same on every machine."
}

func (verifyCommand) Run(ctx context.Context, p *program) error {
	if err := p.generateIfNeeded(ctx); err != nil {
		return err
	}
	meter := newMeter(p.stderr)
	reports, err := generate.Verify(ctx, p.path, meter.show)
	meter.clear()
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(p.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "table\tpositions\tlosses\tSHA-256 of the contents")
	for _, r := range reports {
		fmt.Fprintf(out, "%s\t%d\t%d\t%s\n", r.Table, r.Positions, r.Losses, r.Digest)
	}
	fmt.Fprintf(out, "\n%s is sound: every checksum is right, and the values follow from the rules.\n", p.path)
	for _, r := range reports {
		if r.Sampled > 0 {
			fmt.Fprintf(out, "The values of %s were sampled: %d, chosen at random, were derived again.\n", r.Table, r.Sampled)
		}
	}
	return out.Flush()
}
