//go:build unix

package browsertest

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestFirefoxPlaysAGame(t *testing.T) {
	firefox, profile := needProgram(t, "firefox-esr"), t.TempDir()
	// A new profile calls home. With this, every name leads back to this computer, and no spare process starts.
	Check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("network.dns.forceResolve", "127.0.0.1");
		user_pref("network.proxy.type", 0);
		user_pref("dom.ipc.processPrelaunch.enabled", false);
		user_pref("extensions.webextensions.remote", false);
		user_pref("browser.newtabpage.enabled", false);
		user_pref("browser.newtab.preload", false);
		user_pref("browser.aboutwelcome.enabled", false);
		user_pref("browser.preonboarding.enabled", false);
		user_pref("datareporting.policy.dataSubmissionEnabled", false);
		user_pref("browser.startup.homepage_override.mstone", "ignore");`), 0o600))
	playsAGame(t, firefox, "--headless", "--no-remote", "--profile", profile)
}

func TestWebKitPlaysAGame(t *testing.T) {
	browser := "MiniBrowser"
	if found := Must(filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")); len(found) > 0 {
		browser = found[0] // where Debian's webkit2gtk-driver puts it
	}
	playsAGame(t, needProgram(t, "xvfb-run"), "--auto-servernum", needProgram(t, browser))
}

// playsAGame opens the play page and the take-home file in a browser, with testdata/player.js added to them.
// That script plays and reports back, so no browser needs a driver.
func playsAGame(t *testing.T, program string, args ...string) {
	t.Parallel()
	const player = `<script type="module" src="/player.js"></script>`
	s := NewSite(t)
	site, file := s.Wire, s.Get("/en/tactix.html").Want(200).Body
	reports := make(chan string, 1)
	routes := http.NewServeMux()
	routes.Handle("/", site)
	routes.Handle("/player.js", http.FileServer(http.Dir("testdata")))
	routes.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case reports <- string(Must(io.ReadAll(r.Body))):
		default:
		}
	})
	routes.HandleFunc("/en/play", func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		site.ServeHTTP(unmeasured{w}, r)
		fmt.Fprint(w, player)
	})
	routes.HandleFunc("/file", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, strings.Replace(file, "Content-Security-Policy", "no-policy", 1), player) // it would forbid the player
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	var said bytes.Buffer
	address := server.URL + "/en/play?opponent=expert&pos=111/111/111"
	browser := exec.CommandContext(t.Context(), program, append(args, address)...)
	browser.Env = append(os.Environ(), "HOME="+t.TempDir(), "TMPDIR="+t.TempDir(), "no_proxy=127.0.0.1")
	browser.Stdout, browser.Stderr, browser.WaitDelay = &said, &said, 5*time.Second
	browser.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that its children can be stopped with it
	Check(t, browser.Start())
	report := "nothing for three minutes"
	select {
	case report = <-reports:
	case <-time.After(3 * time.Minute):
	}
	Check(t, syscall.Kill(-browser.Process.Pid, syscall.SIGTERM))
	_ = browser.Wait() // it was killed
	if report != "You win!" {
		t.Errorf("the player reported %q, and the browser said:\n%s", report, &said)
	}
}

// unmeasured lets a response be longer than its handler declared.
type unmeasured struct{ http.ResponseWriter }

func (w unmeasured) WriteHeader(status int) {
	w.Header().Del("Content-Length")
	w.ResponseWriter.WriteHeader(status)
}
