package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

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

// suggestFix returns a line that says what to do about an error with the file, if anything helps.
func (p *program) suggestFix(err error) string {
	var flag string
	if path := p.path; path != defaultPath() {
		if strings.ContainsAny(path, " '&()") {
			path = strconv.Quote(path)
		}
		flag = " --db " + path
	}
	if missing, ok := errors.AsType[*tablebase.MissingTableError](err); ok && flag != "" {
		return fmt.Sprintf("\nFor this file: %s%s", missing.Command(), flag)
	}
	switch {
	case errors.Is(err, tablebase.ErrDamaged):
		return "\nMake it anew: tactix generate --force" + flag
	case errors.Is(err, tablebase.ErrForeign):
		return "\nName another file with --db, or replace this one: tactix generate --force" + flag
	case errors.Is(err, tablebase.ErrNewerFormat):
		return "\nUpdate tactix, or replace the file: tactix generate --force" + flag
	case errors.Is(err, tablebase.ErrLocked):
		return "\nClose that program and try again, or name another file with --db."
	case errors.Is(err, fs.ErrPermission) && !isInputError(err) && errors.As(err, new(*fs.PathError)):
		return "\nChange the permissions, or name another file with --db."
	}
	return ""
}
