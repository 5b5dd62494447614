// Command release builds tactix for Windows, macOS and Linux, and packs each
// build for a teacher who has no Go. Run it in the project's root.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type command struct {
	Out     string   `help:"The folder for the archives and their checksums." default:".dist" placeholder:"DIR"`
	Targets []string `help:"The systems to build for, by default all: ${targets}." arg:"" optional:"" enum:"${targets}"`
}

const targets = "windows/amd64,darwin/arm64,darwin/amd64,linux/amd64,linux/arm64"

func main() {
	line := kong.Parse(&command{}, kong.Vars{"targets": targets},
		kong.Description("Builds tactix for each system, and packs it with a launcher for classroom mode."))
	line.FatalIfErrorf(line.Run())
}

func (c command) Run() error {
	if err := os.MkdirAll(c.Out, 0o755); err != nil {
		return err
	}
	if len(c.Targets) == 0 {
		c.Targets = strings.Split(targets, ",")
	}
	var sums strings.Builder
	for _, name := range c.Targets {
		var t target
		t.os, t.arch, _ = strings.Cut(name, "/")
		archive, err := t.release()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		path := filepath.Join(c.Out, t.name()+".zip")
		if err := os.WriteFile(path, archive, 0o644); err != nil {
			return err
		}
		fmt.Println(path)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), filepath.Base(path))
	}
	return os.WriteFile(filepath.Join(c.Out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
