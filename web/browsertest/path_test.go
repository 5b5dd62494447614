package browsertest

import (
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestBrowserOpensEachLessonOnItsPicture(t *testing.T) {
	const picture = "article > header + * .board, article > header + * .heaps"
	for _, l := range Languages {
		t.Run(l.Code, func(t *testing.T) {
			b := newBrowser(t)
			b.resize(360, 640)
			for _, lesson := range l.Path(false) {
				b.arrive("/" + l.Code + "/lessons/" + lesson.Name)
				b.sees(picture, "")
			}
			b.openFile(l.Code, "")
			for _, lesson := range l.Path(false) {
				b.visit("#/lessons/" + lesson.Name)
				b.sees(picture, "")
			}
		})
	}
}

func TestBrowserDrawsThePathFromEachLessonToTheNext(t *testing.T) {
	// A stretch of road has a corner at its own picture, and one at the next.
	const astray = `e.parentElement.parentElement.nextElementSibling && ![e.closest("li"), e.closest("li").nextElementSibling]
		.map(li => li.querySelector("[data-use]").getBoundingClientRect())
		.every(p => [box.left, box.right].some(x => p.left < x && x < p.right) &&
			[box.top, box.bottom].some(y => p.top < y && y < p.bottom))`
	b := newBrowser(t)
	for _, l := range Languages {
		b.arrive("/" + l.Code + "/lessons")
		Equal(t, b.count(".path .road ~ [data-use]"), "12")
		for _, size := range [][2]int64{{360, 640}, {1366, 650}, {1920, 1080}} {
			b.resize(size[0], size[1])
			b.wantNone("the road goes astray", ".road", astray)
		}
		b.sees(".path", "")
	}
}

func TestBrowserMarksWhatIsDoneOnThePathAndWhereToGoOn(t *testing.T) {
	b := newBrowser(t)
	const next = `.lessons [aria-current="step"] strong`
	b.arrive("/en/lessons")
	b.sees(next, "The rules")
	b.hidden(".finished")

	b.arrive("/en/lessons/roots")
	b.tap(".guess summary")
	b.open("/en/lessons/twist")
	b.tap(".guess summary")
	b.arrive("/en/lessons")
	Equal(t, b.count(next), "1")
	Equal(t, b.text(next), "The twist")
	Equal(t, b.text(".finished:not([hidden]) ~ strong"), "Where it comes from")
}
