package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheOfferedFixWorksWhenPasted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs a POSIX shell")
	}
	sound := Must(os.ReadFile(File(t, 4)))
	paths := []string{
		"مدرسه ی من/جدول\u200cها.db", "it's \"$HOME\" `a`; b\\c*!#.db", "-x.db", "a\tb\nc.db", "~nobody-here/{a,b}.db",
	}
	if runtime.GOOS == "linux" {
		paths = append(paths, "\xcc\xcf\xe6\xe1.db") // not UTF-8
	}
	for _, path := range paths {
		t.Chdir(t.TempDir())
		Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Check(t, os.WriteFile(path, sound[:len(sound)/2], 0o644))
		_, _, message := runProgram(t, "", "lookup", "1", "--db="+path)
		_, fix, found := strings.Cut(message, "Make it anew: ")
		if !found {
			t.Fatalf("for %q the message is %q, want a fix", path, message)
		}
		fix = strings.TrimSuffix(fix, "\n") + " --size 4x4"
		if out, err := exec.CommandContext(t.Context(), "sh", "-c", fix).CombinedOutput(); err != nil {
			t.Fatalf("%s says %q (error %v)", fix, out, err)
		}
		if status, _, message := runProgram(t, "", "lookup", "1", "--db="+path); status != 0 {
			t.Errorf("after %s, a lookup still says %q", fix, message)
		}
	}
}

func TestTheOfferedFixOnWindows(t *testing.T) {
	for path, want := range map[string]string{
		`C:\t\a.db`:            `C:\t\a.db`,
		"C:\\من & تو\u200c.db": "\"C:\\من & تو\u200c.db\"",
		`C:\$a.db`:             `"C:\$a.db"` + "\nOr, in PowerShell: fix --db \"C:\\`$a.db\"",
		`C:\%a%.db`:            `"C:\\"^%"a"^%".db"` + "\nOr, in PowerShell: fix --db " + `"C:\%a%.db"`,
	} {
		if got := withDBFlag("fix", path, "windows"); got != "fix --db "+want {
			t.Errorf("for %s the command is\n%s\nwant\nfix --db %s", path, got, want)
		}
	}
}
