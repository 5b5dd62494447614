package typed

import (
	"slices"
	"testing"
)

func TestLines(t *testing.T) {
	if got, want := Lines("a\r\nb\r\rc\u2028d\n"), []string{"a", "b", "", "c", "d", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHasWord(t *testing.T) {
	for text, want := range map[string]bool{"Board 1": true, "جدول": true, "xoxo": false, "box": false, "1l0l": false, "a b c d": false} {
		if HasWord(text) != want {
			t.Errorf("HasWord(%q) is not %v", text, want)
		}
	}
}
