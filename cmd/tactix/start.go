package main

import (
	"context"
	"io"
	"os"
	"runtime"

	"github.com/pkg/browser"
)

// startCommand is "tactix" alone: what a double click should do.
type startCommand struct {
	Serve serveCommand `embed:""`
}

func (c startCommand) Run(ctx context.Context, p *program) error {
	const ports = 20
	return c.Serve.serve(ctx, p, ports, func(url string) {
		if hasDesktop() {
			browser.Stdout, browser.Stderr = io.Discard, io.Discard
			// If it fails, the address is on the screen. It may not return until the browser is closed.
			go func() { _ = browser.OpenURL(url) }()
		}
	})
}

func hasDesktop() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.Getenv("SSH_CONNECTION") == ""
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
