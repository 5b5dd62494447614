package browsertest

import (
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/web/webtest"
)

// It measures the lessons with every step open, without the site's head and foot.
// A lesson that grows must be paid for by a cut: an impatient pupil gives up on a longer way.
func TestBrowserReachesTheMedalInSeventyScreensOfAPhone(t *testing.T) {
	const width, height, most = 360, 640, 70
	b := newBrowser(t)
	b.resize(width, height)
	for _, l := range []*data.Language{English, Persian} {
		screens := 0.0
		for _, lesson := range l.Path(false) {
			b.arrive("/" + l.Code + "/lessons/" + lesson.Name)
			b.eval(`document.querySelector("[data-current-wait] [data-steps=all]")?.click()`)
			b.waitFor(`!document.querySelector("[data-waiting]")`)
			screens += b.measure(`document.querySelector("[data-lesson]").offsetHeight`) / height
			if lesson.Name == "beat-expert" {
				break
			}
		}
		t.Logf("%s: %.1f screens", l.Code, screens)
		if screens > most {
			t.Errorf("in %s the way to the medal is %.1f screens, want at most %d", l.Code, screens, most)
		}
	}
}
