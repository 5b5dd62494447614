package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"tactix": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TACTIX_DB", File(t, 4))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": exitsWith},
	})
}

// exitsWith is the command "status N program args...".
func exitsWith(ts *testscript.TestScript, _ bool, args []string) {
	if err := ts.Exec(args[1], args[2:]...); err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// serving runs a command until the test ends, and returns what it prints, a line at a time.
func serving(t *testing.T, args ...string) *bufio.Scanner {
	t.Helper()
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	t.Setenv("SSH_CONNECTION", "no desktop")
	read, write := io.Pipe()
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error, 1)
	args = append(args, "--db", File(t, 4))
	go func() {
		done <- (&program{stdout: write, stderr: io.Discard}).run(ctx, args)
		write.Close()
	}()
	t.Cleanup(func() {
		stop()
		read.Close()
		Check(t, <-done)
	})
	return bufio.NewScanner(read)
}

func nextAddress(t *testing.T, lines *bufio.Scanner) string {
	t.Helper()
	for lines.Scan() {
		if _, rest, ok := strings.Cut(lines.Text(), "http://"); ok {
			return "http://" + rest
		}
	}
	t.Fatal("no address was printed")
	return ""
}

func TestServePrintsItsAddressOnceItListens(t *testing.T) {
	response, err := http.Get(nextAddress(t, serving(t, "serve", "--addr", "127.0.0.1:0", "--lang", "fa")))
	Check(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || response.Request.URL.Path != "/fa/" {
		t.Errorf("/ leads to %s with %s, want /fa/ with 200", response.Request.URL, response.Status)
	}
}

// A command may answer from the sound part of a file, but then it must be right.
func TestCommandsOnDamagedFiles(t *testing.T) {
	path, rng := File(t, 4), rand.New(rand.NewPCG(17, 18))
	original := Must(os.ReadFile(path))
	run := func(args string) (status int, output, message string) {
		var stdout, stderr strings.Builder
		p := &program{stdout: &stdout, stderr: &stderr}
		status = p.exit(p.run(t.Context(), append(strings.Fields(args), "--db", path)))
		return status, stdout.String(), stderr.String()
	}

	// Of the files with one wrong byte, each command must refuse this many.
	// A lookup reads one table, about a seventh of the file; generate reads all.
	const rounds = 300
	leastRefused := map[string]int{
		"lookup 4x4":                      rounds / 20,
		"lookup --game nim --json 1,2,3":  rounds / 20,
		"export --size 2x3 --rule normal": rounds / 20,
		"generate --size 4x4":             rounds / 2,
	}
	right, refused := map[string]string{}, map[string]int{}
	for args := range leastRefused {
		status, output, message := run(args)
		if status != 0 {
			t.Fatalf("%s fails on a sound file: %s", args, message)
		}
		right[args] = output
	}

	for round := range rounds {
		damaged := slices.Clone(original)
		cutShort := round%4 == 0
		if cutShort {
			damaged = damaged[:rng.IntN(len(damaged))>>rng.IntN(20)]
		} else {
			damaged[rng.IntN(len(damaged))] ^= byte(1 + rng.IntN(255))
		}
		Check(t, os.WriteFile(path, damaged, 0o644))
		for args, want := range right {
			status, output, message := run(args)
			fix := "generate --force"
			if strings.Contains(message, tablebase.ErrForeign.Error()) { // too little is left to know it by
				fix = "If this one was your tablebase"
			}
			switch {
			case status == 0 && cutShort:
				t.Fatalf("round %d: %s accepts a file cut to %d of %d bytes", round, args, len(damaged), len(original))
			case status == 0 && output != want:
				t.Fatalf("round %d: %s prints\n%s\nwant\n%s", round, args, output, want)
			case status != 0 && (status != 1 || !strings.Contains(message, fix)):
				t.Fatalf("round %d: %s exits with %d and says %q, want 1 and the fix", round, args, status, message)
			case status != 0 && !cutShort:
				refused[args]++
			}
		}
		if !bytes.Equal(damaged, Must(os.ReadFile(path))) {
			t.Fatalf("round %d: the file was changed without --force", round)
		}
	}
	for args, least := range leastRefused {
		if refused[args] < least {
			t.Errorf("%s refused %d files with a wrong byte, want at least %d", args, refused[args], least)
		}
	}
}
