package browsertest

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

// A paper is measured in inches.
type paper struct{ width, height float64 }

var a4, letter = paper{8.27, 11.69}, paper{8.5, 11}

// printed returns the text on each page of A4.
func (b browser) printed() []string {
	b.Helper()
	return b.printedOn(a4)
}

func (b browser) printedOn(size paper) []string {
	b.Helper()
	settings := page.PrintToPDFParams{PaperWidth: size.width, PaperHeight: size.height}
	reader := exec.CommandContext(b.ctx, needProgram(b, "pdftotext"), "-", "-")
	reader.Stdin = bytes.NewReader(call(b, page.PrintToPDF, settings).Data)
	text := strings.ReplaceAll(string(Must(reader.Output())), "\f", "␌")
	pages := strings.Split(strings.Join(strings.Fields(text), " "), "␌")
	return pages[:len(pages)-1] // a form feed ends each
}

func TestBrowserPrintsATableOnOneSheet(t *testing.T) {
	b := newWindow(t)
	b.open("/en/lessons/computer")
	// Printing the blocks takes long.
	b.eval(`document.querySelectorAll(".exercise, .guess, .diagram").forEach(block => block.remove())`)
	b.eval(`document.querySelectorAll("table").forEach((table, i) => {
		table.rows[0].cells[1].append(" HEAD" + i);
		table.rows[table.rows.length - 1].cells[1].append(" FOOT" + i);
	})`)
	b.eval(`document.querySelector("p + .winners").previousElementSibling.append(" INTRO")`)
	// Wherever on the sheet the table falls.
	for push := 0; push < 1000; push += 125 {
		b.eval(`document.querySelector("h1").style.paddingTop = "%dpx"`, push)
		sheets := b.printed()
		n := slices.IndexFunc(sheets, func(s string) bool { return strings.Contains(s, "INTRO") })
		if !strings.Contains(sheets[n], b.text(".winners caption")) {
			t.Errorf("pushed down by %d px, the table of winners is not on the sheet that introduces it", push)
		}
		for i := range Must(strconv.Atoi(b.count("table"))) {
			head, foot := fmt.Sprint("HEAD", i), fmt.Sprint("FOOT", i)
			Holds(t, strings.Join(sheets, ""), head)
			for n, sheet := range sheets {
				if strings.Contains(sheet, head) != strings.Contains(sheet, foot) {
					t.Errorf("pushed down by %d px, sheet %d has only a part of table %d", push, n+1, i+1)
				}
			}
		}
	}
}

func TestBrowserCutsNoBoardAndNoFrameOnPaper(t *testing.T) {
	b := newWindow(t)
	b.open("/en/lessons/five-by-five")
	b.eval(`document.querySelectorAll(".gallery figure")
		.forEach((figure, i) => (figure.prepend("A" + i + "Z"), figure.append("B" + i + "Z")))`)
	sheets := b.printed()
	for i := range Must(strconv.Atoi(b.count(".gallery figure"))) {
		sheetOf := func(format string) int {
			return slices.IndexFunc(sheets, func(s string) bool { return strings.Contains(s, fmt.Sprintf(format, i)) })
		}
		if top, bottom := sheetOf("A%dZ"), sheetOf("B%dZ"); top != bottom || top < 0 {
			t.Errorf("board %d begins on sheet %d, and ends on sheet %d", i+1, top+1, bottom+1)
		}
	}

	b.eval(`localStorage["tactix-record"] = JSON.stringify({ticks: ["medal"]})`)
	b.open("/en/lessons/beat-expert")
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	const isFramed = `getComputedStyle(e).borderRightWidth !== "0px"`
	b.wantNone("a frame is on the edge of the paper", "main *", isFramed+" && box.right > innerWidth - 1")
	b.eval(`(window.print = () => {}, document.querySelector(".victory button").click())`)
	b.showing(".victory[data-printed]", true, "on paper")
	b.wantNone("the certificate has a second frame", "[data-around-print]", isFramed)
}

func TestBrowserPrintsEveryBoardOfEveryLessonWhole(t *testing.T) {
	b := newWindow(t)
	// What the margins leave of A4's width, and of Letter's height.
	call(b, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 680, Height: 942})
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	for _, l := range Languages {
		for _, lesson := range l.Lessons {
			b.open("/" + l.Code + "/lessons/" + lesson.Name)
			b.wantNone("a board leaves its frame or the paper", ".board, .heaps, .bundles", `(frame =>
				box.left < frame.left || box.right > frame.right || box.height > innerHeight / 2
			)(e.closest(".exercise, main").getBoundingClientRect())`)
			b.wantNone("a game is printed as it stands", ".exercise [data-use=playing]", "true")
		}
	}
}

func TestBrowserPrintsAnExerciseAsItBegins(t *testing.T) {
	b := newWindow(t)
	const boards = `[...document.querySelectorAll("#row .board")].filter(e => e.checkVisibility()).map(e => e.innerHTML)`
	onPaper := func() string {
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
		defer call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "screen"})
		return b.eval(boards)
	}
	b.open("/en/lessons/rules?ex=row")
	fresh := onPaper()
	Holds(t, fresh, `class="p"`)
	b.take("#row", "a1 b1")
	b.waitFor(`document.querySelector("#row[data-solved]")`)
	Equal(t, onPaper(), fresh)
}

func TestBrowserPrintsWhatAPageMeans(t *testing.T) {
	b := newWindow(t)
	for path, selectors := range map[string][]string{
		"lookup?pos=110/011": {".turn strong", ".tag"},
		"atlas?rule=normal":  {".switch [aria-current]"},
		reviewedGame:         {".turn strong", ".tag", ".review strong"},
		"puzzles":            {".question", ".tag"},
		"hypothesis?if=isolated&if=pieces:odd&then=win": {"[name=c] :checked", "[name=then] :checked", ".feedback"},
	} {
		b.open("/en/" + path)
		paper := strings.Join(b.printed(), " ")
		for _, selector := range selectors {
			if words := strings.Join(strings.Fields(b.text(selector)), " "); words == "" || !strings.Contains(paper, words) {
				t.Errorf("%s: the paper lacks %q. It says: %s", path, words, paper)
			}
		}
	}
}

func TestBrowserPrintsTheCardOnOnePage(t *testing.T) {
	b := newWindow(t)
	for _, l := range Languages {
		b.open("/" + l.Code + "/card")
		Equal(t, len(b.printed()), 1)
		Equal(t, len(b.printedOn(letter)), 1)
	}
}

func TestBrowserPrintsWhatTheMenusShow(t *testing.T) {
	b := newWindow(t)
	for _, scripts := range []bool{false, true} {
		b = b.withScripts(scripts)
		b.open("/en/worksheet?lesson=nim")
		b.choose(`[name="lesson"]`, "copycat")
		if paper := strings.Join(b.printed(), " "); strings.Contains(paper, "Nim") || !strings.Contains(paper, "changed") {
			b.Errorf("with another lesson in the menu, the paper says: %.200s", paper)
		}
		if scripts {
			b.leaving(func() { b.tap("[data-print]") })
			Holds(b, b.text(".sheet h2"), "The copycat")
		}
	}
}
