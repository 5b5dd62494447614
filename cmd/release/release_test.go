package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"runtime"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// Real builds take minutes, so .ci/install makes those, and runs the launcher.
func TestArchives(t *testing.T) {
	const binary = "machine\ncode\r\n"
	for _, c := range []struct{ os, folder, exe, launcher, lineEnd string }{
		{"windows", "tactix-windows-amd64/", "tactix.exe", "classroom.bat", "\r\n"},
		{"darwin", "tactix-macos-amd64/", "tactix", "classroom.command", "\n"},
		{"linux", "tactix-linux-amd64/", "tactix", "classroom.sh", "\n"},
	} {
		packed := Must(target{c.os, "amd64"}.pack([]byte(binary), "notices\n"))
		archive := Must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
		read := func(name string) string { return string(Must(fs.ReadFile(archive, c.folder+name))) }

		if read(c.exe) != binary {
			t.Errorf("%s: the program was changed", c.os)
		}
		if !strings.Contains(read(c.launcher), c.exe+`" --classroom`) {
			t.Errorf("%s: the launcher does not start a class", c.os)
		}
		for _, name := range []string{c.exe, c.launcher} {
			if Must(fs.Stat(archive, c.folder+name)).Mode()&0o111 != 0o111 {
				t.Errorf("%s: %s cannot be run", c.os, name)
			}
		}
		for _, name := range []string{c.launcher, "README.txt", "NOTICES.txt"} {
			if strings.ContainsAny(strings.ReplaceAll(read(name), c.lineEnd, ""), "\r\n") {
				t.Errorf("%s: %s has another system's line ends", c.os, name)
			}
		}
	}
}

func TestNoticesNameWhatIsLinkedIn(t *testing.T) {
	notices := Must(target{runtime.GOOS, runtime.GOARCH}.notices())
	for text, want := range map[string]int{"= Go\n": 1, "= go.etcd.io/bbolt\n\nThe MIT License": 1, "chromedp": 0} {
		if got := strings.Count(notices, text); got != want {
			t.Errorf("%q stands %d times, want %d", text, got, want)
		}
	}
}
