package browsertest

import (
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

func TestBrowserLooksUpAndPlaysAnyPositionInTheFile(t *testing.T) {
	b := newBrowser(t)
	b.openFile("en", "#/lookup")
	b.sees(".turn", English.S("verdict.loss"))
	b.tap(".board [value=a1]")
	b.sees(".turn", English.S("verdict.win"))
	b.tap(`[value="play.undo"]`)
	b.sees(".turn", English.S("verdict.loss"))

	b.tap("#reader summary")
	b.typeInto("#reader textarea", "111/1")
	b.tap("#reader button")
	b.sees(".problem", "Row 2")
	b.typeInto("#reader textarea", "111/100")
	b.tap("#reader button")
	b.tap(`[value="lookup.turn"]`)
	b.reload()
	Equal(t, b.eval(`document.querySelector("textarea").value`), "11/01/01")

	// Why? ends with a dare: to play the lost position against Expert.
	for b.count(".coach a") == "0" {
		b.click(".coach .onward")
	}
	b.click(".coach a")
	b.sees(".options .tag", English.S("opponent.expert"))
	Equal(t, b.count(".table .p"), "1")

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
		Equal(t, b.eval(visible, "shapes-are-heaps~weigh", ".why"), "9")
		Equal(t, b.eval(`/.{0,60}%s.{0,60}/i.exec(document.querySelector("main").textContent)?.[0] ?? ""`, pressMove), "")
	}
}
