package generate

import (
	"os"
	"path/filepath"
	"strings"
)

// followLinks returns the file that a path leads to, so that it is replaced and
// not a link to it. Unlike [filepath.EvalSymlinks], it also follows a link to what
// is not made yet. It leaves a loop as it is, for the system to refuse.
func followLinks(path string) string {
	hopsLeft := 40
	return follow(path, &hopsLeft)
}

func follow(path string, hopsLeft *int) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	const separator = string(filepath.Separator)
	dir, name := filepath.Split(path)
	if parent := strings.TrimRight(filepath.FromSlash(dir), separator); parent != filepath.VolumeName(dir) {
		dir = follow(parent, hopsLeft) + separator
	}
	target, err := os.Readlink(dir + name)
	if err != nil || *hopsLeft == 0 {
		return dir + name
	}
	if !filepath.IsAbs(target) {
		target = dir + target // not Join, which would cancel ".." against a link
	}
	*hopsLeft--
	return follow(target, hopsLeft)
}
