package script_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/script"
)

// addPluralRules gives an engine the Intl.PluralRules that browsers have and goja lacks.
func (e engine) addPluralRules() {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
		plural.Other: "other",
	}
	Check(e, e.vm.Set("pluralOf", func(code string, count int) string {
		return names[plural.Cardinal.MatchPlural(language.MustParse(code), count, 0, 0, 0, 0)]
	}))
	e.run("var Intl = {PluralRules: function (code) { this.select = (count) => pluralOf(code, count) }}")
}

func TestTheScriptSaysEachMessageAsGoDoes(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	for _, edition := range Must(page.Editions(nil, Must(data.Load(data.Files)), "")) {
		told := script.ForFile(edition)
		e.let("messages", string(Must(json.Marshal(told.Words))))
		e.run("var words = js.words.wordsOf(messages)")
		for _, id := range edition.Messages("") {
			if told.Words[id] == nil {
				continue
			}
			for _, n := range []int{0, 1, 2, 21} {
				got := e.run(`words(%q, "x", %d, 1, 5, 6)`, id, n).String()
				if want := edition.T(id, data.Text("x"), n, 1, 5, 6).HTML(); got != string(want) {
					t.Errorf("%s of %d in %s: the script has %q, Go has %q", id, n, edition.Code, got, want)
				}
			}
		}
	}
}

func TestAMissingMessageOrHoleThrows(t *testing.T) {
	e := toldEngine(t)
	for _, holes := range []string{`"no.such"`, `"took.down"`, `"took.down", undefined`, `"took.down", NaN`} {
		if _, err := e.vm.RunString("words(" + holes + ")"); !strings.Contains(fmt.Sprint(err), "message") {
			t.Errorf("words(%s) gives the error %v", holes, err)
		}
	}
}
