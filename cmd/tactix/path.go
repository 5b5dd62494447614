package main

import (
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

// A filePath is a flag that names a file. No shell expands the ~ of --db=~/x.db, so it does.
type filePath string

// Decode also keeps a name that is not UTF-8, which kong's own strings would change.
func (p *filePath) Decode(ctx *kong.DecodeContext) error {
	token, err := ctx.Scan.PopValue("file")
	if err != nil {
		return err
	}
	path, err := expandHome(token.String())
	*p = filePath(path)
	return err
}

// expandHome expands a leading ~ or ~user, as a shell does.
func expandHome(path string) (string, error) {
	first, _, _ := strings.Cut(filepath.ToSlash(path), "/")
	rest := path[len(first):]
	if first == "~" {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("cannot tell what ~ stands for: %w", err)
		}
		return home + rest, nil
	}
	if name, ok := strings.CutPrefix(first, "~"); ok {
		if account, err := user.Lookup(name); err == nil {
			return account.HomeDir + rest, nil
		}
	}
	return path, nil
}
