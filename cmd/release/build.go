package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const program = "github.com/tactix-game/tactix/cmd/tactix"

// A target is a system to build for, as GOOS and GOARCH name it.
type target struct{ os, arch string }

// name returns the name of the archive and of the folder in it, in words that a teacher knows.
func (t target) name() string {
	return "tactix-" + strings.Replace(t.os, "darwin", "macos", 1) + "-" + t.arch
}

// release returns the target's archive.
func (t target) release() ([]byte, error) {
	binary, err := t.build()
	if err != nil {
		return nil, err
	}
	notices, err := t.notices()
	if err != nil {
		return nil, err
	}
	return t.pack(binary, notices)
}

func (t target) build() ([]byte, error) {
	dir, err := os.MkdirTemp("", "tactix-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "tactix")
	if _, err := t.goTool("build", "-trimpath", "-ldflags=-s -w", "-o", path, program); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// notices returns the licences of the libraries in the program, which ask to go with every copy.
func (t target) notices() (string, error) {
	const format = `{{if eq .ImportPath "runtime"}}Go {{.Root}}` +
		`{{else if and (not .Standard) (not .Module.Main)}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	list, err := t.goTool("list", "-deps", "-f", format, program)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(list))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		fmt.Fprintf(&text, "======== %s\n\n%s\n", name, licence(dir))
	}
	return text.String(), nil
}

func licence(dir string) []byte {
	for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
		if text, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			return text
		}
	}
	// No failure: some systems' packages of Go keep its licence elsewhere.
	fmt.Fprintf(os.Stderr, "%s has no licence file: add its text to NOTICES.txt yourself.\n", dir)
	return nil
}

func (t target) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
