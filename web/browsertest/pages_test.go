package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

const (
	loaded  = `document.readyState === "complete"`
	settled = loaded + ` && !document.querySelector("[aria-busy]")`
)

// waitFor waits until an expression is true, on this page or on one that follows it.
func (b browser) waitFor(condition string) {
	b.Helper()
	ask := "Boolean(" + condition + ")"
	if b.scripts { // the page can watch for itself, which is much cheaper than being asked
		ask = fmt.Sprintf(`(async () => {
			for (let looks = 0; looks < 100; looks++) {
				if (%s) return true;
				await new Promise(resolve => setTimeout(resolve, 4));
			}
			return false })()`, condition)
	}
	again, deadline := time.Tick(15*time.Millisecond), time.After(30*time.Second)
	for {
		// While a page loads there may be nothing to ask, and one that is left may never answer.
		ctx, cancel := context.WithTimeout(b.ctx, 5*time.Second)
		ok, err := chromedp.Run(ctx, chromedp.Evaluate[bool](ask, chromedp.EvalAwaitPromise))
		cancel()
		if ok {
			return
		}
		select {
		case <-again:
		case <-deadline:
			b.Fatalf("never true: %s (last error: %v)", condition, err)
		}
	}
}

// settle waits until no region awaits an answer.
func (b browser) settle() { b.Helper(); b.waitFor(settled) }

func (b browser) navigate(url string) {
	b.Helper()
	if failure := call(b, page.Navigate, page.NavigateParams{URL: url}).ErrorText; failure != "" {
		b.Fatalf("%s: %s", url, failure)
	}
	b.waitFor(loaded)
}

// arrive opens a page as a visitor finds it.
func (b browser) arrive(path string) { b.Helper(); b.navigate(b.URL + path) }

// open opens a page, and all the steps of a lesson.
func (b browser) open(path string) {
	b.Helper()
	b.arrive(path)
	b.showAllSteps()
}

func (b browser) showAllSteps() {
	b.Helper()
	b.eval(`document.querySelector("[data-current-wait] [data-steps=all]")?.click()`)
}

var downloads sync.Mutex

// openFile opens a page of the take-home file from the disk, with the link to the server cut.
func (b browser) openFile(lang, hash string) {
	b.Helper()
	path := b.download(lang)
	b.Wire.Cut.Store(true)
	b.navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") + hash)
}

// download returns the path of the take-home file, which is saved once for all tests.
func (b browser) download(lang string) string {
	b.Helper()
	downloads.Lock()
	defer downloads.Unlock()
	path := filepath.Join(Dir(), "tactix-"+lang+".html")
	if _, err := os.Stat(path); err != nil {
		Check(b, os.WriteFile(path, []byte(b.Get("/"+lang+"/tactix.html").Want(200).Body), 0o600))
	}
	return path
}

// visit goes to another page of the open file.
func (b browser) visit(hash string) {
	b.Helper()
	b.eval(`(document.querySelector("main").append(Object.assign(document.createElement("hr"), {id: "left"})),
		location.hash = %q)`, hash)
	b.waitFor(`!document.getElementById("left")`)
}

// changing does something, and waits until a region has been replaced, by the script or a new page.
func (b browser) changing(region string, act func()) {
	b.Helper()
	b.eval("document.querySelector(%q).dataset.old = 1", region)
	act()
	b.waitFor(fmt.Sprintf("%s && document.querySelector(%q)", loaded, region+":not([data-old])"))
}

// leaving does something that loads another page, or brings one back, and waits for it.
func (b browser) leaving(act func()) {
	b.Helper()
	b.eval(`(window.leaving = true, addEventListener("pagehide", () => delete window.leaving))`)
	act()
	b.waitFor("!window.leaving && " + loaded)
}

func (b browser) reload() { b.Helper(); b.leaving(func() { b.eval("location.reload()") }) }

// back goes to an earlier entry of the same page.
func (b browser) back() {
	b.Helper()
	b.eval(`(window.popped = false, addEventListener("popstate", () => window.popped = true), history.back())`)
	b.waitFor("window.popped")
}
