package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// interruptible is for work that must tidy up after Ctrl-C, and go on when the
// reader of its messages has gone. Any other just dies.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // asking for it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, signals...)

	// With this signal caught, a write to a closed pipe merely fails.
	brokenPipe := make(chan os.Signal, 1)
	signal.Notify(brokenPipe, syscall.SIGPIPE)
	return ctx, func() {
		signal.Stop(brokenPipe)
		stop()
	}
}
