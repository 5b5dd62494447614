package main

import (
	"errors"
	"io/fs"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/tactix-game/tactix/tablebase"
)

// suggestFix returns a line that says what to do about an error with the file, if anything helps.
func (p *program) suggestFix(err error) string {
	needsFlag := p.path != defaultPath() || os.Getenv("TACTIX_DB") != ""
	if missing, ok := errors.AsType[*tablebase.MissingTableError](err); ok && needsFlag {
		return "\nFor this file: " + withDBFlag(missing.Command(), p.path, runtime.GOOS)
	}
	switch {
	case errors.Is(err, tablebase.ErrDamaged) && needsFlag:
		return "\nMake it anew: " + withDBFlag("tactix generate --force", p.path, runtime.GOOS)
	case errors.Is(err, tablebase.ErrDamaged):
		return "\nMake it anew: tactix generate --force"
	case errors.Is(err, tablebase.ErrForeign):
		return "\nName another file with --db. If this one was your tablebase, delete it and try again."
	case errors.Is(err, tablebase.ErrNewerFormat):
		return "\nUpdate tactix, or name another file with --db."
	case errors.Is(err, tablebase.ErrLocked):
		return "\nClose that program and try again, or name another file with --db."
	case errors.Is(err, fs.ErrPermission) && !isInputError(err) && errors.As(err, new(*fs.PathError)):
		return "\nChange the permissions, or name another file with --db."
	}
	return ""
}

var (
	plainInShell   = regexp.MustCompile(`^[\w./:-]+$`)
	plainOnWindows = regexp.MustCompile(`^[\w./:\\-]+$`)

	// cmd expands %NAME% even between quotes, and backslashes before a quote must be doubled.
	percentInCmd = regexp.MustCompile(`(\\*)%`)
	// PowerShell takes curly quotes for straight ones.
	specialInPowerShell = regexp.MustCompile("[$`“”„]")
)

// withDBFlag returns the command for a file, quoted so that it works when pasted.
func withDBFlag(command, path, goos string) string {
	command += " --db "
	if strings.HasPrefix(path, "-") {
		path = "./" + path // or it would be a flag
	}
	switch {
	case plainInShell.MatchString(path), goos == "windows" && plainOnWindows.MatchString(path):
		return command + path
	case goos != "windows":
		return command + "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	}
	cmd := command + `"` + percentInCmd.ReplaceAllString(path, `$1$1"^%"`) + `"`
	powerShell := command + `"` + specialInPowerShell.ReplaceAllString(path, "`$0") + `"`
	if cmd == powerShell {
		return cmd
	}
	return cmd + "\nOr, in PowerShell: " + powerShell
}
