package main

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"io/fs"
	"strings"
	"time"
)

var (
	//go:embed files/README.txt
	readme string
	//go:embed files/classroom.sh
	shellLauncher string
	//go:embed files/classroom.bat
	windowsLauncher string
)

// pack returns a zip file of one folder. Every system opens zip with a double
// click, and those that need a file's mode keep it.
func (t target) pack(binary []byte, notices string) ([]byte, error) {
	exe, launcher, script := "tactix", "classroom.sh", shellLauncher
	switch t.os {
	case "windows":
		exe, launcher, script = "tactix.exe", "classroom.bat", windowsLauncher
	case "darwin":
		launcher = "classroom.command" // which Finder opens in Terminal
	}
	files := []struct {
		name     string
		mode     fs.FileMode
		contents []byte
	}{
		{exe, 0o755, binary},
		{launcher, 0o755, t.text(script)},
		{"README.txt", 0o644, t.text(readme)},
		{"NOTICES.txt", 0o644, t.text(notices)},
	}
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, f := range files {
		header := &zip.FileHeader{Name: t.name() + "/" + f.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.contents)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

// text gives a text the target's line ends, whichever the checkout has.
func (t target) text(s string) []byte {
	s = strings.ReplaceAll(s, "\r\n", "\n")
	if t.os == "windows" {
		s = strings.ReplaceAll(s, "\n", "\r\n")
	}
	return []byte(s)
}
