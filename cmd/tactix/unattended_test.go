//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// A server is the real program, serving on a port of its own.
type server struct {
	*exec.Cmd
	t   *testing.T
	url string
	log io.ReadCloser
}

func startServer(t *testing.T, command *exec.Cmd) server {
	s := server{Cmd: command, t: t, log: Must(command.StderrPipe())}
	lines := bufio.NewScanner(Must(command.StdoutPipe()))
	Check(t, command.Start())
	s.url = nextAddress(t, lines)
	return s
}

func (s server) want(address string, status int, text string) {
	s.t.Helper()
	response, err := http.Get(s.url + address)
	Check(s.t, err)
	defer response.Body.Close()
	body := string(Must(io.ReadAll(response.Body)))
	if response.StatusCode != status || !strings.Contains(body, text) {
		s.t.Fatalf("%s gives %s %.200q, want %d with %q", address, response.Status, body, status, text)
	}
}

func (s server) stop() {
	s.t.Helper()
	Check(s.t, s.Process.Signal(syscall.SIGTERM))
	Check(s.t, s.Wait())
}

// awaitLine reads a process's messages up to one with the text.
func awaitLine(t *testing.T, messages io.ReadCloser, text string) {
	t.Helper()
	giveUp := time.AfterFunc(time.Minute, func() { messages.Close() })
	defer giveUp.Stop()
	var said []string
	for lines := bufio.NewScanner(messages); lines.Scan(); {
		if strings.Contains(lines.Text(), text) {
			return
		}
		said = append(said, lines.Text())
	}
	t.Fatalf("the program said %q, want a line with %q", said, text)
}

func TestALiveServerAndItsFile(t *testing.T) {
	const small, large, lost = "api/v1/lookup?pos=4x4", "api/v1/lookup?pos=5x5", `"result":"loss","moves_left":15`
	path := File(t, 4)
	s := startServer(t, tactix(t, path, "serve", "--addr", "127.0.0.1:0"))

	generated := make(chan error, 1)
	go func() { generated <- tactix(t, path, "generate").Run() }()
	for len(generated) == 0 {
		s.want(small, 200, lost)
	}
	Check(t, <-generated)
	awaitLine(t, s.log, "serving it")
	s.want(large, 200, `"result":"win"`)

	Check(t, os.Chtimes(path, time.Time{}, time.Unix(1e9, 0)))
	s.want(small, 200, lost)

	sound := Must(os.ReadFile(path))
	Check(t, os.WriteFile(path, []byte("overwritten"), 0o644))
	s.want("healthz", 503, "cannot be read")
	s.want(small, 500, `"code":"damaged"`)
	s.want("en/lessons/rules", 500, "tactix generate --force")
	Check(t, os.WriteFile(path, sound, 0o644))
	s.want("en/lessons/rules", 200, "")

	clear(sound[len(sound)/2:][:8192])
	for cause, contents := range map[string][]byte{"damaged: block": sound, "the file is empty": nil} {
		Check(t, os.WriteFile(path+".new", contents, 0o644))
		Check(t, os.Rename(path+".new", path))
		awaitLine(t, s.log, cause)
		s.want(large, 200, `"result":"win"`)
	}
	s.stop()
}

func nohup(t *testing.T, path string, args ...string) *exec.Cmd {
	return exec.CommandContext(t.Context(), "nohup", tactix(t, path, args...).Args...)
}

func TestServerOutlivesItsTerminalAndItsLog(t *testing.T) {
	s := startServer(t, nohup(t, File(t, 4), "serve", "--verbose", "--addr", "127.0.0.1:0"))
	Check(t, s.Process.Signal(syscall.SIGHUP))
	Check(t, s.log.Close())
	for range 100 {
		s.want("healthz", 200, "ok")
	}
	s.stop()
}

func TestGenerateOutlivesItsTerminalAndItsLog(t *testing.T) {
	path := File(t, 4)
	generate := nohup(t, path, "generate")
	said := Must(generate.StderrPipe())
	Check(t, generate.Start())
	awaitLine(t, said, "Solving")
	Check(t, generate.Process.Signal(syscall.SIGHUP))
	Check(t, said.Close())
	if err := generate.Wait(); err != nil {
		t.Errorf("generate ended with %v, want it to finish", err)
	}
	wantNoTemporaryFiles(t, path)
}
