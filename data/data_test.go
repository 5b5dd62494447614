package data

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tactix-game/tactix/tablebase/notation"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var languages = Must(Load(Files))

func TestEveryErrorOfTheReaderHasAMessage(t *testing.T) {
	for _, code := range notation.Codes() {
		if languages[0].messages["notation."+string(code)] == nil {
			t.Errorf("no message explains %s", code)
		}
	}
}

// withRussian loads English and a copy of it as Russian, with one text replaced.
func withRussian(old, replacement string) ([]*Language, error) {
	folders := fstest.MapFS{}
	for _, path := range Must(fs.Glob(Files, "en/*/*")) {
		source := Must(Files.ReadFile(path))
		folders[path] = &fstest.MapFile{Data: source}
		changed := strings.Replace(string(source), old, replacement, 1)
		folders["ru"+strings.TrimPrefix(path, "en")] = &fstest.MapFile{Data: []byte(changed)}
	}
	return Load(folders)
}

func TestPluralsFollowCLDR(t *testing.T) {
	ru := Must(withRussian(`one = "The game ends with this move."`, `one = "{0} ход"`+"\n"+`few = "{0} хода"`+"\n"+`many = "{0} ходов"`))[1]
	for n, want := range map[int]string{1: "1 ход", 2: "2 хода", 5: "5 ходов", 11: "11 ходов", 21: "21 ход", 1022: "1,022 хода"} {
		if got := ru.S("verdict.length", n); got != want {
			t.Errorf("%d gives %q, want %q", n, got, want)
		}
	}
	if got, want := ru.S("verdict.ways", 5, 9), "Of the 9 moves, 5 win."; got != want {
		t.Errorf(`a message without the form "many" gives %q, want %q`, got, want)
	}
}

func TestAnUnfinishedLanguageFailsToLoad(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{`undo = "Undo"`, ``, "play.undo is missing"},
		{`undo = "Undo"`, `undo = "Undo {0}"`, "play.undo has the holes [0]"},
		{`undo = "Undo"`, `undo = "Undo"` + "\n" + `unod = "Undo"`, "play.unod is not a message of en"},
		{`"ltr"`, `"left"`, "language.direction"},
		{`"0123456789"`, `"012"`, "language.digits"},
	} {
		_, err := withRussian(c.old, c.replacement)
		if err == nil || !strings.Contains(err.Error(), "data/ru/messages: "+c.want) {
			t.Errorf("with %q for %q the error is %v, want %q", c.replacement, c.old, err, c.want)
		}
	}
}

// Code names a message whole, or by a beginning such as "rule." or "idea.lone-", or an end such
// as ".title", to which it adds the rest. A script does the same, and may add the rest in a template.
func TestTheCodeAndTheMessagesMatch(t *testing.T) {
	root, named := os.DirFS(".."), map[string]bool{}
	name := regexp.MustCompile(`(\.[TS]\(|\bwords\()?["\x60]([a-z.-]*\.[a-z.-]*)["$]`)
	for _, pattern := range []string{"web/*.go", "web/*/*.go", "templates/*.go", "data/messages.go", "web/script/*/*.js", "web/script/*/*/*.js"} {
		for _, path := range Must(fs.Glob(root, pattern)) {
			if strings.HasSuffix(path, "_test.go") || path == "web/script/words.go" { // which only hands them over
				continue
			}
			for _, match := range name.FindAllStringSubmatch(string(Must(fs.ReadFile(root, path))), -1) {
				id := match[2]
				named[id] = true
				if whole := match[1] != "" && !strings.HasSuffix(id, ".") &&
					!strings.HasSuffix(id, "-"); whole &&
					languages[0].messages[id] == nil {
					t.Errorf("%s asks for %s, which is no message", path, id)
				}
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(languages[0].messages)) {
		dot, dash := strings.LastIndex(id, "."), strings.LastIndex(id, "-")
		if !named[id] && !named[id[:dot+1]] && !named[id[:dash+1]] && !named[id[dot:]] {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func TestPersianIsWrittenAsPersian(t *testing.T) {
	// Arabic yeh, kaf and digits; and a space where "mi-" or "-ha" takes a non-joiner.
	wrong := regexp.MustCompile(`[\x{064A}\x{0643}\x{0660}-\x{0669}]` +
		`| \x{0646}?\x{0645}\x{06CC} | \x{0647}\x{0627}\x{06CC}? `)
	for _, path := range Must(fs.Glob(Files, "fa/*/*")) {
		for i, line := range strings.Split(string(Must(Files.ReadFile(path))), "\n") {
			if found := wrong.FindString(line); found != "" {
				t.Errorf("%s:%d: %q", path, i+1, found)
			}
		}
	}
}

func TestNoWordingThatMisleadsComesBack(t *testing.T) {
	for _, c := range []struct{ wrong, why string }{
		{`[۰-۹], ?[۰-۹]`, "a list of heaps is written «(۱، ۲، ۳)»"},
		{`حرکت اولی`, "«اولی» reads two ways"},
		{`نوبتت را انتخاب`, "say what is chosen"},
		{`را (نفر اول|نفر دوم|چه کسی) می.برد`, "that reads as carrying the board away"},
		{`به حریف (بده|می.ده|داد)|را بگیرد`, "a position is left for a player, and not given or got"},
		{`(ی|های) خط.چین`, "say what is dashed"},
		{`پیچ آخر|همسایه|قطری|دوقلو`, "the lessons have another word"},
	} {
		wrong := regexp.MustCompile(c.wrong)
		for _, path := range Must(fs.Glob(Files, "fa/*/*")) {
			if found := wrong.Find(Must(Files.ReadFile(path))); found != nil {
				t.Errorf("%s has %q: %s", path, found, c.why)
			}
		}
	}
}

func TestOnlyTheProofCallsAPositionSafe(t *testing.T) {
	safe := regexp.MustCompile(`(?i)[\s*«](امن|(un)?safe[^-])`)
	ofTheProof := regexp.MustCompile(`proof|glossary`)
	for _, path := range Must(fs.Glob(Files, "*/*/*")) {
		place := path
		for line := range strings.Lines(string(Must(Files.ReadFile(path)))) {
			if strings.HasSuffix(path, ".toml") && strings.HasPrefix(line, "[") {
				place = path + " " + line
			}
			if safe.MatchString(line) && !ofTheProof.MatchString(place) {
				t.Errorf("%s: %s", place, line)
			}
		}
	}
}

func TestPhrases(t *testing.T) {
	en, fa := languages[0], Match(languages, "fa")
	html := func(p Phrase) string {
		var b strings.Builder
		Check(t, p.Render(t.Context(), &b))
		return b.String()
	}
	for _, c := range [][2]string{
		{en.S("verdict.ways", 1, 1200), "Of the 1,200 moves, just one wins."},
		{en.S("verdict.ways", 2, 9), "Of the 9 moves, 2 win."},
		{html(en.T("took.you", "<b>")), "You took <code>&lt;b&gt;</code>."},
		{html(en.T("took.you", en.T("took.both", 2))), "You took 2 from both heaps (the queen goes diagonally)."},
		{html(fa.T("site.size", 3, 4)), `<bdi dir="ltr">۳×۴</bdi>`},
		{fa.S("site.size", 3, 4), "\u2066۳×۴\u2069"},
		{fa.Number(65536), "۶۵٬۵۳۶"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
