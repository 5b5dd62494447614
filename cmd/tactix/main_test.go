package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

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
		t.Errorf("%s: %s", response.Request.URL, response.Status)
	}
}

func TestCommandsOnDamagedFiles(t *testing.T) {
	path, rng := File(t, 4), rand.New(rand.NewPCG(17, 18))
	original := Must(os.ReadFile(path))
	run := func(args string) (output, complaint string) {
		var stdout, stderr strings.Builder
		p := &program{stdout: &stdout, stderr: &stderr}
		if p.exit(p.run(t.Context(), append(strings.Fields(args), "--db", path))) == 0 {
			return stdout.String(), ""
		}
		return "", stderr.String()
	}
	right := map[string]string{}
	for _, args := range []string{"lookup 4x4", "lookup --game nim --json 1,2,3", "export --size 2x3 --rule normal", "generate --size 4x4"} {
		right[args], _ = run(args)
	}
	for round := range 300 {
		damaged := slices.Clone(original)
		damaged[rng.IntN(len(damaged))] ^= byte(1 + rng.IntN(255))
		if round%4 == 0 {
			damaged = damaged[:rng.IntN(len(damaged))>>rng.IntN(20)]
		}
		Check(t, os.WriteFile(path, damaged, 0o644))
		for args, want := range right {
			if output, complaint := run(args); complaint == "" && output != want || complaint != "" && !strings.Contains(complaint, "generate --force") {
				t.Fatalf("round %d, %s: %s%s", round, args, output, complaint)
			}
		}
		if !bytes.Equal(damaged, Must(os.ReadFile(path))) {
			t.Fatalf("round %d: the file was changed without --force", round)
		}
	}
}

func TestPlainTactixTakesTheNextFreePortOnLoopback(t *testing.T) {
	if busy, err := net.Listen("tcp", "127.0.0.1:8080"); err == nil { // else it is busy already
		defer busy.Close()
	}
	if address := nextAddress(t, serving(t)); !strings.HasPrefix(address, "http://127.0.0.1:80") || strings.Contains(address, "8080") {
		t.Errorf("serving at %s", address)
	}
}
