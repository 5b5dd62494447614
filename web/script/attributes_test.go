package script_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// attributesIn returns the data- names in the files that match some patterns.
func attributesIn(patterns ...string) map[string]bool {
	name, found := regexp.MustCompile(`\bdata-[a-z][a-z-]*`), map[string]bool{}
	for _, pattern := range patterns {
		for _, path := range Must(filepath.Glob(pattern)) {
			for _, attribute := range name.FindAllString(string(Must(os.ReadFile(path))), -1) {
				found[attribute] = true
			}
		}
	}
	return found
}

func TestTheManualListsEveryAttribute(t *testing.T) {
	listed := attributesIn("ATTRIBUTES.md")
	used := attributesIn("../../templates/*.templ", "../static/css/*.css", "../takehome/*.go", "ui/*.js", "ui/*/*.js")
	for name := range used {
		if !listed[name] {
			t.Errorf("ATTRIBUTES.md lacks %s", name)
		}
	}
	for name := range listed {
		if !used[name] {
			t.Errorf("ATTRIBUTES.md has %s, which nothing uses", name)
		}
	}
}
