package main

import (
	"fmt"
	"runtime/debug"

	"github.com/tactix-game/tactix/tablebase"
)

type versionCommand struct{}

func (versionCommand) Run(p *program) error {
	version := "(unknown)"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	_, err := fmt.Fprintf(p.stdout, "tactix %s\nfile format %d\n", version, tablebase.Format)
	return err
}
