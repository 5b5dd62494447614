package browsertest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/web/webtest"
)

// A printedPart is a sheet, a key or the like, with the pages that it takes, counted from 0.
type printedPart struct {
	name        string // its class after "sheet", if it has one
	forTeacher  bool
	first, last int
}

// markParts gives each part two marks that take no room, and returns the parts' names.
func (b browser) markParts() []string {
	b.Helper()
	return strings.Fields(b.eval(`[...document.querySelectorAll(".sheet:not(.sheet *)")].map((sheet, i) => {
		for (const [place, text] of [[sheet.querySelector("h2"), "BEGINS"], [sheet, "ENDS"]]) {
			const mark = place.appendChild(document.createElement("div"));
			mark.style.cssText = "height: 0; margin: 0; font: 2px/0 monospace; direction: ltr";
			mark.textContent = text + i + "Z";
		}
		return (sheet.classList[1] ?? "sheet") + ":" + sheet.matches(".notes, .key, .wall");
	}).join(" ")`))
}

func (b browser) printedParts(size paper, names []string) (parts []printedPart, pages int) {
	b.Helper()
	printed := b.printedOn(size)
	for i, name := range names {
		pageOf := func(mark string) int {
			at := slices.IndexFunc(printed, regexp.MustCompile(mark+strconv.Itoa(i)+"Z").MatchString)
			if at < 0 {
				b.Fatalf("part %d, %s, is not printed whole", i+1, name)
			}
			return at
		}
		name, forTeacher, _ := strings.Cut(name, ":")
		parts = append(parts, printedPart{name, forTeacher == "true", pageOf("BEGINS"), pageOf("ENDS")})
	}
	return parts, len(printed)
}

// wantPaper checks that no part takes more pages than it may, which is one unless most names it, that only one page
// has no part, and that no leaf has both a teacher's page and a pupil's.
func (b browser) wantPaper(path string, most map[string]int) {
	b.Helper()
	b.open(path)
	// Printing a whole class's sheets takes long, so only the fullest stay.
	b.eval(`[...document.querySelectorAll(".dealt")].sort((a, b) => b.offsetHeight - a.offsetHeight).slice(3)
		.concat(...document.querySelectorAll(".again > * + *")).forEach((sheet) => sheet.remove())`)
	names := b.markParts()
	for _, size := range []paper{a4, letter} {
		parts, pages := b.printedParts(size, names)
		used := map[int]bool{}
		for _, part := range parts {
			for page := part.first; page <= part.last; page++ {
				used[page] = true
			}
			if took := part.last - part.first + 1; took > max(1, most[part.name]) {
				b.Errorf("%s on %v: the part %q takes %d pages", path, size, part.name, took)
			}
			for _, other := range parts {
				if part.forTeacher != other.forTeacher && part.last/2 == other.first/2 {
					b.Errorf("%s on %v: %q and %q share a leaf", path, size, part.name, other.name)
				}
			}
		}
		if empty := pages - len(used); empty != 1 {
			b.Errorf("%s on %v: %d pages have no part, want the one between the copies", path, size, empty)
		}
	}
}

func TestBrowserFitsEachPartToItsPages(t *testing.T) {
	b := newWindow(t)
	for _, l := range Languages {
		for _, plan := range data.PlanNames {
			most := map[string]int{"notes": 2}
			switch plan {
			case "4":
				most["key"] = 2 // with the card
			case "proof":
				most["key"] = 4
			}
			b.wantPaper("/"+l.Code+"/pack?plan="+plan, most)
		}
		b.wantPaper("/"+l.Code+"/worksheet?quiz=1", nil)
		b.wantPaper("/"+l.Code+"/worksheet?text="+strings.Repeat("1100/0001/1010/0001%0A", 8), map[string]int{"sheet": 2})
	}
	b.wantPaper("/en/class-proof?pupils=25", map[string]int{"key": 4})
}

func TestBrowserPrintsEachCopyOfTheFileAlone(t *testing.T) {
	b := newWindow(t)
	b.openFile("en", "#/pack?plan=1")
	b.tap(".copies .teacher a")
	b.waitFor(`document.querySelector("[data-for=teacher]")`)
	paper := strings.Join(b.printed(), " ")
	Holds(t, paper, English.S("sheet.key"))
	Equal(t, strings.Contains(paper, English.S("sheet.name")), false)

	b.tap(".copies .pupils a")
	b.waitFor(`document.querySelector("[data-for=pupils]")`)
	pages := b.printed()
	Equal(t, len(pages), 3) // a sheet for each of two pupils, and their quizzes
	for _, page := range pages {
		Holds(t, page, English.S("sheet.name"))
	}

	b.visit("#/pack?plan=proof&pupils=7")
	b.tap(".copies .pupils a")
	b.waitFor(`document.querySelector("[data-for=pupils] .dealt")`)
	Equal(t, b.count(".dealt")+" and "+b.count(".brief"), "7 and 7")
	b.showing(".key", false, "in the pupils' copy")
}

func TestBrowserFoldsAKeyInTheBook(t *testing.T) {
	b := newBrowser(t).withScripts(false)
	b.openFile("en", "")
	const shown = `[...document.querySelectorAll(".key, .notes")].filter((e) => e.checkVisibility()).length`
	Equal(t, b.eval(shown), "0")
	b.tap(".for-teacher > summary")
	Equal(t, b.eval(shown), "2")
}
