package browsertest

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserFitsBoardAndMoveOnAPhone(t *testing.T) {
	b := newBrowser(t)
	for _, path := range []string{
		"/en/", "/fa/", "/fa/play?square=a1&square=c1", "/en/play?game=nim&pos=15,9,7", "/en/play?game=queen",
		"/fa/play?pos=000000/011110/011110/011110/011110/000000",
	} {
		b.open(path)
		Equal(t, path+b.eval(`document.querySelector("[value=move]").getBoundingClientRect().bottom <= 640 &&
			document.documentElement.scrollWidth <= 360 &&
			[...document.querySelectorAll("input.p")].every(e => Math.min(e.offsetWidth, e.offsetHeight) >= 44)`), path+"true")
	}
}

func TestBrowserFitsAPuzzleOnAPhone(t *testing.T) {
	b := newBrowser(t)
	for path := range strings.FieldsSeq("/en/puzzles?idea=lone&ask=side /fa/puzzles?idea=lone&ask=side /en/puzzles?ask=side /fa/puzzles?ask=find") {
		b.open(path)
		const overhang = "Math.max(0, document.querySelector('[value=move]').getBoundingClientRect().bottom - innerHeight)"
		if over := b.eval(overhang); over != "0" {
			t.Errorf("%s: Move ends %s px below the screen", path, over)
		}
	}
}

// reviewedGame is over, and its review has a slip.
const reviewedGame = "play?pos=111/000&opponent=human&move=a1&move=b1-c1"

// pagesToLookAt returns a page of every kind, in both languages.
func pagesToLookAt(s Site) (paths []string) {
	for _, language := range []string{"/en/", "/fa/"} {
		for _, path := range []string{
			"", "lessons", "play", reviewedGame, "play?game=nim&pos=15,9,7,8", "play?game=queen", "play?game=queen&pos=12,9",
			"play?pos=000000/011110/011110/011110/011110/000000", "puzzles", "lookup?pos=1110/0110/0011", "lookup?game=queen&pos=3,6",
			"hypothesis?if=isolated&if=pieces:odd&then=win", "atlas", "explore", "teachers", "classroom", "worksheet?lesson=queens-home", "no-such-page",
		} {
			paths = append(paths, language+path)
		}
		paths = append(paths, strings.Fields(s.Get(language+"lessons").Attrs(".lessons a", "href"))...)
	}
	return paths
}

// Loading the pages is most of the cost, so each is loaded once for both claims.
func TestBrowserHasRoomForAFingerAndForLargeType(t *testing.T) {
	b := newBrowser(t)
	const targets = "nav a, #languages a, .brand, button, .button, select, summary, .switch a, .counts a, .history a, " +
		".tiles a, .winners a, .buttons a, .slip a, #hypothesis li a, .board > a, .board > input, label.count"
	checks := map[int64]func(path string){
		16: func(string) { b.wantNone("under 44 px tall", targets, "box.height < 43.9") },
		24: func(path string) {
			if width := b.measure("document.documentElement.scrollWidth"); width > 360 {
				t.Errorf("%s is %v px wide on a screen of 360", path, width)
				b.wantNone("these stick out", "body *", "box.left < -1 || box.right > 361")
			}
		},
	}
	sizes := []int64{16, 24}
	for _, path := range pagesToLookAt(b.Site) {
		b.arrive(path)
		b.unfoldAll()
		b.showAllSteps()
		for _, size := range sizes {
			call(b, page.SetFontSizes, page.SetFontSizesParams{FontSizes: &page.FontSizes{Standard: size}})
			b.waitFor(fmt.Sprintf(`getComputedStyle(document.body).fontSize === "%dpx"`, size))
			checks[size](path)
		}
		slices.Reverse(sizes) // the next page begins with the size that is set
	}
}

func TestBrowserGrowsOnAProjector(t *testing.T) {
	b := newBrowser(t)
	b.resize(1920, 1080)
	for _, path := range []string{"/en/", "/fa/play", "/en/play?game=queen", "/en/lookup", "/fa/puzzles", "/en/lessons/lone-pieces"} {
		b.open(path)
		b.wantNone("text under 22 px", "body", "parseFloat(getComputedStyle(e).fontSize) < 22")
		b.wantNone("coordinates under 20 px", ".table .board b", "parseFloat(getComputedStyle(e).fontSize) < 20")
		b.wantNone("board under 550 px", "main > .game .table .board", "box.width < 550")
		b.wantNone("Move is below the screen", "main > .game [value=move]", "box.bottom > 1080")
	}
}

// wantSpread checks that the first game is on the screen, with a large board and all its words beside it.
func (b browser) wantSpread(leastSide int) {
	b.Helper()
	b.eval(`window.spread = document.querySelector(".spread"),
		window.stage = [...spread.querySelectorAll(".table .board, .table .heaps")]
			.find(e => e.checkVisibility()).getBoundingClientRect(), 0`)
	b.wantNone("the board is small, or off the screen", ".spread", fmt.Sprintf(
		"e === spread && (Math.max(stage.width, stage.height) < %d || stage.top < 0 || stage.bottom > innerHeight)",
		leastSide))
	b.wantNone("not beside the board, or off the screen",
		".question, .status, .table > .row, .coach, .strip, .review > .slip:nth-of-type(2)",
		`spread.contains(e) && (box.bottom > innerHeight || box.left < stage.right && box.right > stage.left)`)
}

func TestBrowserShowsAGameOnOneScreen(t *testing.T) {
	asPupilOfBoth(t, func(p pupil) {
		for _, screen := range [][3]int{{1366, 650, 400}, {1920, 1080, 620}} {
			p.resize(int64(screen[0]), int64(screen[1]))
			for _, name := range []string{"", "puzzles", "lookup", "play?game=nim", "play?game=queen", "play"} {
				p.goTo(name)
				p.wantSpread(screen[2])
			}
			p.goTo("lessons/rules")
			p.wantSpread(screen[2] * 3 / 4)
		}
	})
}

func TestBrowserKeepsBoardAndMoveStillThroughAGame(t *testing.T) {
	b := newBrowser(t)
	b.resize(1366, 650)
	for _, path := range []string{"/en/", "/fa/", "/fa/play", "/en/play?pos=000000/011110/011110/011110/011110/000000"} {
		b.open(path)
		b.click(`[data-act="opponent:expert"]`)
		step := func(controls ...string) {
			b.stays("[value=move]", func() {
				b.stays(".table > .board:not([hidden])", func() { b.click(controls...) })
			})
			b.wantSpread(400)
		}
		step(".coach-switch")
		for b.count(".table input.p") != "0" {
			step(".table input.p")
			step("[value=move]")
		}
		b.showing(".review", true, "at the end")
		b.wantNone("seldom-used options are unfolded", ".options", "e.open")
	}
}

func TestBrowserSetsAnExerciseBesideItsBoard(t *testing.T) {
	b := newBrowser(t)
	b.resize(1366, 650)
	for _, path := range []string{"/en/lessons/queens-home", "/fa/lessons/nim", "/fa/lessons/pictures"} {
		b.open(path)
		b.showAllSteps()
		b.wantNone("words are over or under their board", ".spread > header, .spread .status", `(board =>
			box.left < board.right && box.right > board.left || board.height > innerHeight
		)(e.closest(".spread").querySelector(".table .board, .table .heaps, .splitting").getBoundingClientRect())`)
	}
}

func TestBrowserKeepsThingsLargeOnAPhone(t *testing.T) {
	b := newBrowser(t)
	for _, language := range []string{"/en/", "/fa/"} {
		b.open(language + "atlas?pieces=6")
		b.wantNone("the menu takes two rows", ".top nav", "box.height > 50")
		b.wantNone("small pieces", ".shapes .p", "box.width < 21")
		b.open(language + "lessons/queens-home")
		b.showAllSteps()
		b.wantNone("a small board", ".table .board", "box.width < 280")
		b.wantNone("the board and Move are not on one screen", "#far .table .board",
			`e.closest("form").querySelector("[value=move]").getBoundingClientRect().bottom - box.top > innerHeight`)
	}
}

func TestBrowserFitsBoardAndMoveOnATurnedPhone(t *testing.T) {
	b := newBrowser(t)
	b.resize(640, 360)
	for _, path := range []string{
		"/en/", "/fa/play", "/en/play?game=nim&pos=15,9,7", "/fa/play?game=queen", "/en/play?game=queen&pos=12,9", "/en/lessons/rules",
		"/fa/play?pos=000000/011110/011110/011110/011110/000000",
	} {
		b.open(path)
		b.eval(`window.table = document.querySelector(".spread"), scrollBy(0, table.getBoundingClientRect().top)`)
		b.wantNone("off the screen", ".table :is(.board, .heaps, [value=move])",
			"table.contains(e) && (box.top < -1 || box.bottom > 361 || box.left < 0 || box.right > 640)")
		b.wantNone("these stick out", ".row > *", "box.left < 0 || box.right > 640")
	}
}

// contrast returns the range of greys in the top 20 px of an element, from 0 to 255.
func (b browser) contrast(selector string) int {
	b.Helper()
	b.eval(`(window.shown = document.querySelector(%q)).scrollIntoView({block: "center"})`, selector)
	box := func(side string) float64 { return b.measure("shown.getBoundingClientRect().%s", side) }
	screen := Must(png.Decode(bytes.NewReader(call(b, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data)))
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
	b := newWindow(t)
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"}, {Name: "prefers-color-scheme", Value: "dark"},
	}})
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

func TestBrowserKeepsACommandOnOneLine(t *testing.T) {
	b := newBrowser(t)
	for _, path := range []string{"/en/teachers", "/fa/teachers", "/fa/classroom"} {
		b.open(path)
		b.wantNone("a command is broken", "li code", "e.getClientRects().length > 1 || box.height > 35")
		b.wantNone("the link for teachers takes a line of its own", ".for-teachers", "box.top > 10")
	}
}
