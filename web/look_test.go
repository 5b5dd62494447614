package web_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// reviewedGame is over, and its review has a slip.
const reviewedGame = "play?pos=111/000&opponent=human&move=a1&move=b1-c1"

// pagesToLookAt returns a page of every kind, in both languages.
func pagesToLookAt(s site) (paths []string) {
	for _, language := range []string{"/en/", "/fa/"} {
		for _, path := range []string{
			"", "lessons", "play", reviewedGame, "play?game=nim&pos=15,9,7,8", "play?game=queen", "play?game=queen&pos=12,9",
			"play?pos=000000/011110/011110/011110/011110/000000", "puzzles", "lookup?pos=1110/0110/0011", "lookup?game=queen&pos=3,6",
			"hypothesis?if=isolated&if=pieces:odd&then=win", "atlas", "teachers", "classroom", "worksheet?lesson=queens-home", "no-such-page",
		} {
			paths = append(paths, language+path)
		}
		paths = append(paths, strings.Fields(s.get(language+"lessons").attrs(".lessons a", "href"))...)
	}
	return paths
}

// wantNone names each visible element e, with its box, of which the fault is true.
func (b browser) wantNone(complaint, selector, fault string) {
	b.Helper()
	found := b.eval(`[...document.querySelectorAll(%q)].filter(e => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility() && (%s);
	}).slice(0, 3).map(e => e.outerHTML.slice(0, 90) + " is " + e.offsetWidth + "×" + e.offsetHeight).join("\n")`, selector, fault)
	if found != "" {
		b.Errorf("%s: %s:\n%s", b.eval("location.pathname + location.search"), complaint, found)
	}
}

func (b browser) measure(format string, args ...any) float64 {
	b.Helper()
	return Must(strconv.ParseFloat(b.eval(format, args...), 64))
}

func (b browser) unfoldAll() {
	b.Helper()
	b.eval(`document.querySelectorAll("details").forEach(e => { e.name = ""; e.open = true })`)
}

func TestBrowserNeverScrollsSidewaysWithLargeType(t *testing.T) {
	b := newBrowser(newSite(t), true)
	Must(chromedp.Call(b.ctx, cdppage.SetFontSizes, cdppage.SetFontSizesParams{FontSizes: &cdppage.FontSizes{Standard: 24}}))
	for _, path := range pagesToLookAt(b.site) {
		b.open(path)
		b.unfoldAll()
		equal(t, b.eval("getComputedStyle(document.body).fontSize"), "24px")
		if width := b.measure("document.documentElement.scrollWidth"); width > 360 {
			t.Errorf("%s is %v px wide on a screen of 360", path, width)
			b.wantNone("these stick out", "body *", "box.left < -1 || box.right > 361")
		}
	}
}

func TestBrowserHasRoomForAFinger(t *testing.T) {
	b := newBrowser(newSite(t), true)
	const targets = "nav a, #languages a, .brand, button, .button, select, summary, .switch a, .counts a, .history a, " +
		".cards a, .winners a, .buttons a, .slip a, #hypothesis li a, .board > a, .board > input, label.count"
	for _, path := range pagesToLookAt(b.site) {
		b.open(path)
		b.unfoldAll()
		b.wantNone("under 44 px tall", targets, "box.height < 43.9")
	}
}

func TestBrowserGrowsOnAProjector(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.do(chromedp.EmulateViewport(1920, 1080))
	for _, path := range []string{"/en/", "/fa/play", "/en/play?game=queen", "/en/lookup", "/fa/puzzles", "/en/lessons/lone-pieces"} {
		b.open(path)
		b.wantNone("text under 22 px", "body", "parseFloat(getComputedStyle(e).fontSize) < 22")
		b.wantNone("coordinates under 20 px", ".table .board b", "parseFloat(getComputedStyle(e).fontSize) < 20")
		b.wantNone("board under 550 px", "main > .game .table .board", "box.width < 550")
		b.wantNone("Move is below the screen", "main > .game [value=move]", "box.bottom > 1080")
	}
}

func TestBrowserFitsBoardAndMoveOnATurnedPhone(t *testing.T) {
	b := newBrowser(newSite(t), true)
	b.do(chromedp.EmulateViewport(640, 360))
	for _, path := range []string{
		"/en/", "/fa/play", "/en/play?game=nim&pos=15,9,7", "/fa/play?game=queen", "/en/play?game=queen&pos=12,9", "/en/lessons/rules",
		"/fa/play?pos=000000/011110/011110/011110/011110/000000",
	} {
		b.open(path)
		b.eval(`(window.table = document.querySelector("[value=move]").form, scrollBy(0, table.getBoundingClientRect().top))`)
		b.wantNone("off the screen", ".table :is(.board, .heaps, [value=move])",
			"table.contains(e) && (box.top < -1 || box.bottom > 361 || box.left < 0 || box.right > 640)")
	}
}

// contrast returns the range of greys in the top 20 px of an element, from 0 to 255.
func (b browser) contrast(selector string) int {
	b.Helper()
	b.eval(`(window.shown = document.querySelector(%q)).scrollIntoView({block: "center"})`, selector)
	box := func(side string) float64 { return b.measure("shown.getBoundingClientRect().%s", side) }
	screen := Must(png.Decode(bytes.NewReader(Must(chromedp.Call(b.ctx, cdppage.CaptureScreenshot, cdppage.CaptureScreenshotParams{})).Data)))
	left, right, top := int(box("left")), int(box("right")), box("top")
	darkest, lightest := 255, 0
	for y := int(top) + 2; y < int(top)+20; y++ {
		for x := left + 2; x < right-2; x++ {
			grey := int(color.GrayModel.Convert(screen.At(x, y)).(color.Gray).Y)
			darkest, lightest = min(darkest, grey), max(lightest, grey)
		}
	}
	return lightest - darkest
}

func TestBrowserShowsAllInDarkHighContrast(t *testing.T) {
	b := newBrowser(newSite(t), true)
	Must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"}, {Name: "prefers-color-scheme", Value: "dark"},
	}}))
	for _, sample := range [][2]string{
		{"/en/worksheet?lesson=lone-pieces", ".sheet .p"},
		{"/en/" + reviewedGame, `.strip [data-lane="0"]`},
		{"/en/play", ".board .p"},
		{"/en/atlas", ".chart g:nth-child(8)"},
	} {
		b.open(sample[0])
		if got := b.contrast(sample[1]); got < 100 {
			t.Errorf("%s: %s cannot be seen: its greys differ by %d of 255", sample[0], sample[1], got)
		}
	}
}

// printed returns the text on each sheet of paper.
func (b browser) printed() []string {
	b.Helper()
	reader := exec.CommandContext(b.ctx, needProgram(b, "pdftotext"), "-", "-")
	reader.Stdin = bytes.NewReader(Must(chromedp.Call(b.ctx, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PreferCSSPageSize: new(true)})).Data)
	return strings.Split(strings.Join(strings.Fields(strings.ReplaceAll(string(Must(reader.Output())), "\f", "␌")), " "), "␌")
}

// needProgram returns the path of a program, without which a test skips, or fails in CI.
func needProgram(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", name)
	} else if err != nil {
		t.Skipf("this test needs %s", name)
	}
	return path
}

func TestBrowserPrintsATableOnOneSheet(t *testing.T) {
	b := newBrowser(newSite(t), true)
	// Wherever on the sheet the table falls.
	for push := 0; push < 1000; push += 125 {
		b.open("/en/lessons/computer")
		b.eval(`(document.querySelector("h1").style.paddingTop = "%dpx",
			document.querySelectorAll("table").forEach((table, i) => {
				table.rows[0].cells[1].append(" HEAD" + i);
				table.rows[table.rows.length - 1].cells[1].append(" FOOT" + i);
			}))`, push)
		b.eval(`document.querySelector("p + .winners").previousElementSibling.append(" INTRO")`)
		sheets := b.printed()
		if n := slices.IndexFunc(sheets, func(s string) bool { return strings.Contains(s, "INTRO") }); !strings.Contains(sheets[n], b.text(".winners caption")) {
			t.Errorf("pushed down by %d px, the table of winners is not on the sheet that introduces it", push)
		}
		for i := range Must(strconv.Atoi(b.count("table"))) {
			head, foot := fmt.Sprint("HEAD", i), fmt.Sprint("FOOT", i)
			holds(t, strings.Join(sheets, ""), head)
			for n, sheet := range sheets {
				if strings.Contains(sheet, head) != strings.Contains(sheet, foot) {
					t.Errorf("pushed down by %d px, sheet %d has only a part of table %d", push, n+1, i+1)
				}
			}
		}
	}
}

func TestBrowserPrintsWhatAPageMeans(t *testing.T) {
	b := newBrowser(newSite(t), true)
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
			if words := strings.Join(strings.Fields(b.text(selector)), " "); !strings.Contains(paper, words) {
				t.Errorf("%s: the paper lacks %q. It says: %s", path, words, paper)
			}
		}
	}
}
