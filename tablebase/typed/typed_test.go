package typed

import "testing"

func TestHasWord(t *testing.T) {
	for text, want := range map[string]bool{"Board 1": true, "جدول": true, "xoxo": false, "box": false, "1l0l": false, "a b c d": false} {
		if HasWord(text) != want {
			t.Errorf("HasWord(%q) is not %v", text, want)
		}
	}
}
