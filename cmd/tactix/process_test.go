//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// tactix returns the real program, which TestMain has put on PATH.
func tactix(t *testing.T, path string, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), "tactix", append(args, "--db", path)...)
}

func wantNoTemporaryFiles(t *testing.T, path string) {
	t.Helper()
	if entries := Must(os.ReadDir(filepath.Dir(path))); len(entries) != 1 {
		t.Errorf("the folder holds %v, want only the tablebase", entries)
	}
}

func TestGenerateStoppedAtAnyMoment(t *testing.T) {
	path, rng := File(t, 4), rand.New(rand.NewPCG(15, 16))
	for round := range 16 {
		signal := []os.Signal{os.Kill, os.Interrupt}[round%2]
		generate := tactix(t, path, "generate", "--force")
		said := Must(generate.StderrPipe())
		Check(t, generate.Start())
		Must(bufio.NewReader(said).ReadString('\n')) // it has begun
		time.Sleep(time.Duration(rng.IntN(300)) * time.Millisecond)
		_, _ = generate.Process.Signal(signal), generate.Wait() // it may have finished
		if signal == os.Interrupt {
			wantNoTemporaryFiles(t, path)
		}
		out, err := tactix(t, path, "generate", "--size", "4x4").CombinedOutput()
		if err != nil || !bytes.Contains(out, []byte("intact")) {
			t.Fatalf("after %v, generate says %q (error %v), want the file intact", signal, out, err)
		}
		wantNoTemporaryFiles(t, path) // the next run has cleared what a kill left
	}
}

func TestGenerateOnAFullDisk(t *testing.T) {
	path := File(t, 4)
	old := Must(os.ReadFile(path))
	const script = `ulimit -f 4000 && exec tactix generate --db "$0"`
	out, err := exec.CommandContext(t.Context(), "sh", "-c", script, path).CombinedOutput()
	if err == nil || !bytes.Contains(out, []byte("file too large")) {
		t.Errorf(`generate says %q (error %v), want it to fail with "file too large"`, out, err)
	}
	if !bytes.Equal(old, Must(os.ReadFile(path))) {
		t.Error("the old file was changed")
	}
	wantNoTemporaryFiles(t, path)
}

func TestBatchAnswersEachLineAsItComes(t *testing.T) {
	batch := tactix(t, File(t, 4), "lookup", "--batch", "-")
	in, out := Must(batch.StdinPipe()), bufio.NewReader(Must(batch.StdoutPipe()))
	Check(t, batch.Start())
	for _, c := range [][2]string{
		{"10\n", "loses in 1"},
		{strings.Repeat("1", 50_000) + "\n", "line 2: the text is longer"},
		{"11\r", "wins in 2"},
		{"\n111\r\n11", "111\twins"}, // with the start of the next line
		{"11\n", "1111\twins"},
		{"n,position\n\"a\",1\n", "loses in 1"},
	} {
		Must(fmt.Fprint(in, c[0]))
		if answer := Must(out.ReadString('\n')); !strings.Contains(answer, c[1]) {
			t.Errorf("the answer to %.20q is %q, want %q in it", c[0], answer, c[1])
		}
	}
	Check(t, in.Close())
	if err := batch.Wait(); batch.ProcessState.ExitCode() != 2 {
		t.Errorf("the batch ended with %v, want exit status 2 for its bad line", err)
	}
}

func TestGenerateSaysThatItWaits(t *testing.T) {
	path := File(t, 4)
	other := flock.New(path + ".lock")
	Check(t, other.Lock())
	generate := tactix(t, path, "generate", "--size", "4x4")
	said := Must(generate.StderrPipe())
	Check(t, generate.Start())
	awaitLine(t, said, "Waiting")
	Check(t, other.Unlock())
	awaitLine(t, said, "intact")
	Check(t, generate.Wait())
}

func TestGenerateWithTooLittleMemory(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux's limits are read")
	}
	for _, limit := range []string{"-v 2000000", "-d 800000"} {
		path := File(t, 4)
		script := "ulimit " + limit + ` && exec tactix generate --size 6x6 --db "$0"`
		generate := exec.CommandContext(t.Context(), "sh", "-c", script, path)
		out, _ := generate.CombinedOutput()
		if generate.ProcessState.ExitCode() != 1 || !bytes.Contains(out, []byte("needs about")) ||
			!bytes.Contains(out, []byte("ulimit "+limit[:2])) {
			t.Errorf("under ulimit %s, generate says %.300q with %v, want what it needs and status 1",
				limit, out, generate.ProcessState)
		}
		wantNoTemporaryFiles(t, path)
	}
}

func TestGenerateInAReadOnlyFolder(t *testing.T) {
	// Root may write anywhere, so it runs the program as nobody, from a folder that all may enter.
	dir := Must(os.MkdirTemp("", "tactix"))
	t.Cleanup(func() { Check(t, errors.Join(os.Chmod(dir, 0o755), os.RemoveAll(dir))) })
	program, path := filepath.Join(dir, "tactix"), filepath.Join(dir, "tactix.db")
	Check(t, os.WriteFile(program, Must(os.ReadFile(Must(exec.LookPath("tactix")))), 0o755))
	Check(t, os.WriteFile(path, Must(os.ReadFile(File(t, 4))), 0o644))

	for _, leftover := range []string{"", ".lock", ".draft"} {
		if leftover != "" {
			Check(t, os.Chmod(dir, 0o755))
			Check(t, os.WriteFile(path+leftover, nil, 0o644))
		}
		Check(t, os.Chmod(dir, 0o555))
		for size, want := range map[string]string{"4x4": "already holds", "5x5": "permission denied"} {
			generate := exec.CommandContext(t.Context(), program, "generate", "--size", size, "--db", path)
			if os.Getuid() == 0 {
				generate.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
			}
			out, err := generate.CombinedOutput()
			if !bytes.Contains(out, []byte(want)) || (err == nil) != (size == "4x4") {
				t.Errorf("with leftovers up to %q, generate --size %s says %q (error %v), want %q", leftover, size, out, err, want)
			}
		}
	}
}
