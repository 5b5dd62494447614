// Package browsertest holds every test that needs a browser, and nothing else.
// A claim about what the server sends needs none, and belongs in package page.
//
//	func TestBrowserUndoesAMove(t *testing.T) {
//		b := newBrowser(t)
//		b.open("/en/play?opponent=human")
//		b.take("#game", "a1 b1")
//		b.press("#game", "a = Undo")
//		Equal(t, b.count(".table .p"), "16")
//	}
//
// The tests run in parallel in one Chromium. Each has a browser context, and so
// storage and a history, of its own. These files hold what they are written with:
//
//	chromium_test.go  starting the browser, and a test's own tab
//	pages_test.go     going to a page of the site or the download, and waiting
//	finger_test.go    taps, drags and keys
//	eyes_test.go      reading and checking what a page shows
//	moves_test.go     reading a board, and playing on it
//
// The tab of newBrowser lays pages out, but draws no frames. To print, take a picture,
// drag, or see an animation frame or a scroll event, begin with newWindow.
//
// A new tab costs most, then a page that is loaded, then a tap. So make related
// claims in one test and on one page, reach a state by its address, and use
// click where the finger is not the point. Never sleep: wait for a condition
// with waitFor, and keep an answer back with Wire.Holding.
package browsertest
