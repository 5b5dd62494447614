package browsertest

import (
	"math"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserOpensTheSitesAddressesWithNoNetwork(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	const shown = `[...document.querySelectorAll("main .table .p, main .sheet, .turn, .question, .switch [aria-current]")]
		.filter((e) => e.checkVisibility() || e.closest("[data-waiting]"))
		.map((e) => e.matches(".p") ? [...e.parentNode.children].indexOf(e) : e.textContent).join().replace(/\s/g, "")`
	for _, page := range []string{
		"play?pos=110/011", "play?game=nim&pos=15,9,3,1&rule=misere&opponent=human&move=4,0,0,0&move=0,9,0,0&at=1",
		"?first=computer&move=a1", "play?game=queen&pos=6,4&move=1,1&move=0,2",
		"puzzles?level=3&ask=find&pos=1000/0101/1111/0011", "puzzles?idea=heaps&pos=111/010&first=me",
		"lookup?pos=1100/0110&rule=normal", "lookup?game=queen&pos=12,3",
		"worksheet?quiz=2", "worksheet?lesson=nim", "worksheet?lesson=nim&for=pupils", "class-proof?pupils=20",
		"pack?plan=4", "pack?plan=4&for=teacher", "pack?plan=1&for=pupils", "worksheet?quiz=1&for=teacher",
		"pack?plan=proof", "pack?plan=proof&pupils=31", "pack?plan=proof&pupils=5&for=pupils",
		"lessons/shapes-are-heaps?ex=weigh&item=3&run=2&at=0",
	} {
		b.Wire.Cut.Store(false)
		b.arrive("/en/" + page)
		want := b.eval(shown)
		b.navigate("about:blank")
		b.Wire.Cut.Store(true)
		b.arrive("/en/" + page)
		if got := b.eval(shown); got != want || b.count("body.file") != "1" {
			t.Errorf("%s:\nthe file shows %.300s\nthe site shows %.300s", page, got, want)
		}
	}
	for page, want := range map[string]string{
		"atlas":                 English.S("download.file.page"),
		"hypothesis":            English.S("download.file.page"),
		"play?pos=5x5":          English.S("download.file.board", 5, 5),
		"lookup?pos=11111":      English.S("download.file.board", 1, 5),
		"worksheet?level=2":     English.S("download.file.sheet"),
		"worksheet?quiz=9":      "9 for quiz",
		"play?opponent=<b>":     "<b> for opponent",
		"play?move=a1-b2":       English.S("illegal.line"),
		"play?pos=%25zz%":       English.S("error.address"),
		"puzzles?pos=00":        English.S("error.pieces"),
		"class-proof?pupils=0":  "0 for pupils",
		"lessons/no-such-thing": English.S("error.notfound"),
	} {
		b.arrive("/en/" + page)
		b.sees("main .problem", want)
	}
}

// blockActs has, for each kind of block with an id, rows of controls to press on the site.
var blockActs = map[string][]string{
	"game":      {"input.p; [value=move]; input.p; [value=move]; [data-act=undo]"},
	"find":      {"input.p; [value=move]"},
	"side":      {`[data-act="side:me"]; input.p; [value=move]`, `[data-act="side:computer"]`},
	"challenge": {".series li:last-child a; input.p; [value=move]"},
	"champion":  {".series li:last-child a; input.p; [value=move]"},
	"drill":     {"input.p; [value=move]", "[data-deals], [data-deal]; input.p; [value=move]"},
	"weigh":     {".series li:last-child a", ".series li:last-child a; .sides > :nth-child(3); input.p; [value=move]"},
	"proof":     {".series li:last-child a"},
	"squares": {
		`[value="1,2"]; [value="3,5"]`, `[value="1,2"]; [value="3,3"]; [value=check]`,
		`[value="0,0"]; [value="1,2"]; [value="2,1"]; [value="3,5"]; [value="5,3"]; [value="4,7"]; ` +
			`[value="7,4"]; [value=check]`,
	},
	"tree": {"input"}, "fill": {"input"}, "bundles": {"input"},
}

func TestBrowserFindsEveryKindOfBlockInTheCopyAsItWasOnTheSite(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	tried := map[string]bool{}
	for _, lesson := range English.Lessons {
		for _, passage := range lesson.Passages {
			if passage.Fence == nil || tried[passage.Fence.Kind] {
				continue
			}
			kind := passage.Fence.Kind
			for _, field := range passage.Fence.Fields {
				if field.Key != "id" {
					continue
				}
				if tried[kind] = true; blockActs[kind] == nil {
					t.Errorf("nothing is tried in a block of the kind %q", kind)
				}
				for _, acts := range blockActs[kind] {
					b.actAndLoseTheSite(lesson.Name, "#"+field.Value, acts)
				}
			}
		}
	}
	Equal(t, len(tried), len(blockActs))
	b.actAndLoseTheSite("nim", "#large", "input.p; [value=move]")

	b.Wire.Cut.Store(true)
	b.arrive("/en/lessons/rules?ex=try&square=a1&square=b2&do=move#try") // as the site leaves a move that it refuses
	b.sees("#try .problem", English.S("illegal.line"))
	Equal(t, b.count("#try .board :checked"), "2")
	b.arrive("/en/lookup?pos=11/11&undo=111/110")
	b.click(`[data-act="restore"]`)
	Equal(t, b.count("main .table .p"), "5")
}

// actAndLoseTheSite checks that a block stays as it is, and where it is, in the copy and then on the site again.
func (b browser) actAndLoseTheSite(lesson, id, acts string) {
	b.Helper()
	b.navigate("about:blank")
	b.open("/en/lessons/" + lesson + id)
	for control := range strings.SplitSeq(acts, "; ") {
		if control = id + " :is(" + control + ")"; b.count(control) == "0" {
			b.Errorf("%s has no %s", b.eval("location.href"), control)
			return
		}
		b.click(control)
	}
	const shown = `[...document.querySelectorAll(%q + " :is(.table .p, .open-case, .verdict, .turn strong," +
		":checked, [aria-checked=true], .series [aria-current], .sides [aria-current])")].filter((e) => e.checkVisibility())
		.map((e) => e.matches(".p, input") ? [...e.parentNode.children].indexOf(e) : e.textContent).join().replace(/\s/g, "")`
	b.eval("document.querySelector(%q).scrollIntoView()", id)
	want, top := b.eval(shown, id), b.top(id)
	for _, isCut := range []bool{true, false} {
		b.Wire.Cut.Store(isCut)
		b.reload()
		Equal(b, b.count("#offline-copy") == "1", isCut)
		if got := b.eval(shown, id); got != want || want == "" || math.Abs(b.top(id)-top) > 20 {
			b.Errorf("%s, cut %v: %q at %.0f, want %q at %.0f", b.eval("location.href"), isCut, got, b.top(id), want, top)
		}
	}
}

func TestBrowserLooksUpAndPlaysAnyPositionInTheFile(t *testing.T) {
	b := newBrowser(t)
	b.openFile("en", "#/lookup")
	b.sees(".turn", English.S("verdict.loss"))
	b.tap(".board [value=a1]")
	b.sees(".turn", English.S("verdict.win"))
	b.tap(`[data-act="restore"]`)
	b.sees(".turn", English.S("verdict.loss"))

	b.tap("#reader summary")
	b.typeInto("#reader textarea", "111/1")
	b.tap("#reader button")
	b.sees(".problem", "Row 2")
	b.typeInto("#reader textarea", "111/110")
	b.tap("#reader button")
	b.tap(`[data-act="turn"]`)
	b.reload()
	Equal(t, b.eval(`document.querySelector("textarea").value`), "11/11/01")

	// Why? ends with a dare: to play the lost position against Expert.
	for b.count(".coach .beat:not([hidden])") == "0" {
		b.click(".coach .onward")
	}
	b.click(".coach .beat")
	b.sees(".dare", English.S("opponent.expert"))
	Equal(t, b.count(".table .p"), "4")
	b.click(".dare a")
	Equal(t, b.eval(`document.querySelector("textarea").value`), "11/11/01")

	b.openFile("en", "#/play")
	b.click("#setup summary", "#new-nim")
	b.typeInto("[name=heaps]", "16")
	b.click("[value=setup]")
	b.sees("#setup .problem", "from 0 to 15")
	b.typeInto("[name=heaps]", "9 2 1 4")
	b.click("[value=setup]")
	b.waitFor(`document.querySelector(".heap")`)
	for b.count(".heap .p") != "0" {
		b.eval(`[...Array(3).fill("[data-act=hint]"), "[value=move]"].map((s) => document.querySelector(s).click())`)
		b.settle()
	}
	b.spot(".status")
	b.sees(".turn", English.S("won.you"))
}

func TestBrowserOpensEveryLeafOfTheBook(t *testing.T) {
	b := newBrowser(t).withScripts(false)
	for lang, pressMove := range map[string]string{"en": "press Move", "fa": "«?حرکت»? را (بزن|می‌زن)"} {
		b.Wire.Cut.Store(false)
		b.openFile(lang, "")
		b.eval(`document.querySelectorAll("details").forEach((fold) => (fold.open = true))`)
		const visible = `[...document.querySelectorAll('[id="/lessons/%s"] %s')].filter((e) => e.checkVisibility()).length`
		Equal(t, b.eval(visible, "card-proof", ".open-case"), "37")
		Equal(t, b.eval(visible, "shapes-are-heaps~weigh", ".why"), "5")
		Equal(t, b.eval(`/.{0,60}%s.{0,60}/i.exec(document.querySelector("main").textContent)?.[0] ?? ""`, pressMove), "")
	}
}
