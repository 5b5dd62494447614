package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/generate"
)

func defaultPath() string {
	mod, _ := os.ReadFile("go.mod") // unreadable: not the project's root
	if fields := bytes.Fields(mod); len(fields) > 1 && string(fields[1]) == "github.com/tactix-game/tactix" {
		return filepath.Join("data", "tactix.db")
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "tactix.db" // a user without a home, as under a service manager
	}
	return filepath.Join(cache, "tactix", "tactix.db")
}

// generateIfNeeded makes the tablebase if there is none.
func (p *program) generateIfNeeded(ctx context.Context) error {
	if !generate.Needed(p.path) {
		return nil
	}
	p.sayf("There is no complete tablebase at %s yet, so \"tactix generate\" runs first.", p.path)
	return p.generate(ctx, generate.Options{})
}

// withDB runs use on the open tablebase.
func (p *program) withDB(ctx context.Context, use func(*tablebase.DB) error) error {
	if err := p.generateIfNeeded(ctx); err != nil {
		return err
	}
	db, err := tablebase.Open(p.path)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}
