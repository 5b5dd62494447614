package data

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/notation"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var languages = Must(Load())

func holes(e *entry) []int {
	var used []int
	for _, part := range e[len(e)-1].text {
		used = append(used, part.hole)
	}
	slices.Sort(used)
	return slices.Compact(used)
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	for _, l := range languages {
		for _, other := range languages {
			for id, e := range other.messages {
				if mine, ok := l.messages[id]; !ok {
					t.Errorf("%s lacks %s", l.Code, id)
				} else if !slices.Equal(holes(mine), holes(e)) {
					t.Errorf("%s has other holes in %s than in %s", id, l.Code, other.Code)
				}
			}
		}
		for _, code := range notation.Codes() {
			if l.messages["notation."+string(code)] == nil {
				t.Errorf("%s cannot explain %s", l.Code, code)
			}
		}
	}
}

// Code names a message whole, or by a beginning such as "rule." or an end such
// as ".title", to which it adds the rest.
func TestTheCodeAndTheMessagesMatch(t *testing.T) {
	root := os.DirFS("..")
	named := map[string]bool{}
	for _, pattern := range []string{"web/*.go", "templates/*.go"} {
		for _, path := range Must(fs.Glob(root, pattern)) {
			source := string(Must(fs.ReadFile(root, path)))
			for _, match := range regexp.MustCompile(`(\.[TS]\()?"([a-z.-]*\.[a-z.-]*)"(.)`).FindAllStringSubmatch(source, -1) {
				id := match[2]
				named[id] = true
				if whole := match[1] != "" && !strings.HasSuffix(id, "."); whole && languages[0].messages[id] == nil {
					t.Errorf("%s asks for %s, which is no message", path, id)
				}
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(languages[0].messages)) {
		dot := strings.LastIndex(id, ".")
		if !named[id] && !named[id[:dot+1]] && !named[id[dot:]] {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func TestPersianIsWrittenAsPersian(t *testing.T) {
	// Arabic yeh, kaf and digits; and a space where "mi-" or "-ha" takes a non-joiner.
	wrong := regexp.MustCompile(`[\x{064A}\x{0643}\x{0660}-\x{0669}]| \x{0646}?\x{0645}\x{06CC} | \x{0647}\x{0627}\x{06CC}? `)
	for _, path := range Must(fs.Glob(files, "fa/*/*")) {
		for i, line := range strings.Split(string(Must(files.ReadFile(path))), "\n") {
			if found := wrong.FindString(line); found != "" {
				t.Errorf("%s:%d: %q", path, i+1, found)
			}
		}
	}
}

func TestPhrases(t *testing.T) {
	en, fa := languages[0], languages[1]
	html := func(p Phrase) string {
		var b strings.Builder
		Check(t, p.Render(t.Context(), &b))
		return b.String()
	}
	for _, c := range [][2]string{
		{en.S("verdict.ways", 1, 1200), "Of the 1,200 moves, just one wins."},
		{en.S("verdict.ways", 2, 9), "Of the 9 moves, 2 win."},
		{html(en.T("took.you", "<b>")), "You took <code>&lt;b&gt;</code>."},
		{html(en.T("took.you", en.T("took.both", 2))), "You took 2 from both heaps."},
		{html(fa.T("site.size", 3, 4)), `<bdi dir="ltr">۳×۴</bdi>`},
		{fa.S("site.size", 3, 4), "\u2066۳×۴\u2069"},
		{fa.Number(65536), "۶۵٬۵۳۶"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
