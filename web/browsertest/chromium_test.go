package browsertest

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestMain(m *testing.M) {
	Main(m)
	if chromium.stop != nil {
		chromium.stop()
	}
}

// chromium is the one browser, which the first test to need it starts.
var chromium struct {
	once sync.Once
	ctx  context.Context
	stop func()
	err  error
}

// needlessFeatures cost time in each new window or page, and no page can tell that they are off.
var needlessFeatures = []string{
	"Translate",
	"MediaRouter",
	"OptimizationHints",
	"AutofillServerCommunication",
	"PaintHolding",
	"RenderDocument",
	"SpareRendererForSitePerProcess",
	"PreloadTopChromeWebUI",
	"WebUIOmniboxPopup",
	"WebUIOmniboxAimPopup",
	"WebUIOmniboxFullPopup",
	"InitialWebUI",
	"WebUIReloadButton",
}

func startChromium(path string) {
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(360, 640),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("disable-software-rasterizer", true),
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-site-isolation-trials", true), // else a tab starts a second process for its first page
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", strings.Join(needlessFeatures, ",")),
		chromedp.Flag("force-prefers-reduced-motion", true),
	)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
	chromium.stop = func() { closeTab(); stop() }
}

// needProgram returns the path of a program, by the first of its names that is found.
// Without it a test skips, or fails in CI.
func needProgram(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", names[0])
	}
	t.Skipf("this test needs %s", names[0])
	return ""
}

// A browser is a tab of a real Chromium, with the screen of a small phone and reduced motion.
type browser struct {
	Site
	ctx     context.Context
	profile cdp.BrowserContextID // which holds its storage
	window  bool
	scripts bool
	clock   *time.Time // of the last tap or key
	thrown  chan error // the first error that a page has not caught, which fails the test
}

func newBrowser(t testing.TB) browser {
	t.Helper()
	return newBrowserAt(NewSite(t))
}

func newBrowserAt(s Site) browser {
	s.Helper()
	return openBrowser(s, false)
}

// newWindow is newBrowser for a test that prints or needs frames to be drawn.
// Others have no window, because its toolbar costs more to draw than the pages do.
func newWindow(t testing.TB) browser {
	t.Helper()
	return openBrowser(NewSite(t), true)
}

func openBrowser(s Site, window bool) browser {
	s.Helper()
	if t, ok := s.TB.(*testing.T); ok {
		t.Parallel()
	}
	path := needProgram(s, "chromium", "chromium-browser", "google-chrome")
	chromium.once.Do(func() { startChromium(path) })
	Check(s, chromium.err)
	created := Must(chromedp.CallBrowser(chromium.ctx, target.CreateBrowserContext, target.CreateBrowserContextParams{}))
	own := created.BrowserContextID
	s.Cleanup(func() {
		params := target.DisposeBrowserContextParams{BrowserContextID: own}
		Must(chromedp.CallBrowser(chromium.ctx, target.DisposeBrowserContext, params))
	})
	return browser{Site: s, profile: own, window: window}.newTab()
}

// newTab opens another tab of the same visitor.
func (b browser) newTab() browser {
	b.Helper()
	tab := Must(chromedp.CallBrowser(chromium.ctx, target.CreateTarget, target.CreateTargetParams{
		URL: "about:blank", BrowserContextID: b.profile, Hidden: new(!b.window),
	}))
	ctx, stopClock := context.WithTimeout(chromium.ctx, 5*time.Minute)
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithTargetID(tab.TargetID))
	b.Cleanup(func() { closeTab(); stopClock() })
	b.ctx, b.scripts, b.clock = ctx, true, new(time.Time)
	b.thrown = b.watchForErrors()
	b.resize(360, 640)
	// With the focus, the page counts as seen.
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	// These would report every node, style sheet and request, and no test listens.
	call(b, css.Disable, cdp.Empty{})
	call(b, dom.Disable, cdp.Empty{})
	call(b, network.Disable, cdp.Empty{})
	return b
}

func (b browser) watchForErrors() chan error {
	thrown := make(chan error, 1)
	Check(b, chromedp.Listen(b.ctx, func(event any) {
		if e, ok := event.(*runtime.EventExceptionThrown); ok && len(thrown) == 0 {
			what := cmp.Or(e.ExceptionDetails.Exception, &runtime.RemoteObject{})
			thrown <- fmt.Errorf("%s: %s", e.ExceptionDetails.URL, what.Description)
		}
	}))
	b.Cleanup(func() {
		if len(thrown) > 0 {
			b.Errorf("a script has thrown in %v", <-thrown)
		}
	})
	return thrown
}

func TestAnUncaughtErrorIsNoticed(t *testing.T) {
	b := newBrowser(t)
	for _, script := range []string{"setTimeout(() => null.lost)", "void Promise.resolve().then(() => null.lost)"} {
		b.open("/en/play")
		b.eval("%s", script)
		select {
		case err := <-b.thrown:
			if !strings.Contains(err.Error(), "lost") {
				t.Errorf("%s is reported as %v", script, err)
			}
		case <-time.After(time.Minute):
			t.Errorf("%s is not noticed", script)
		}
	}
}

// withAndWithoutScripts runs a test in both kinds of browser.
func withAndWithoutScripts(t *testing.T, test func(b browser, scripts bool)) {
	t.Parallel()
	for _, scripts := range []bool{true, false} {
		t.Run(fmt.Sprint("scripts=", scripts), func(t *testing.T) { test(newBrowser(t).withScripts(scripts), scripts) })
	}
}

// withScripts returns the same tab, with the pages' scripts on or off.
func (b browser) withScripts(on bool) browser {
	b.Helper()
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !on})
	b.scripts = on
	return b
}

// call sends the tab a command of the DevTools protocol.
func call[P, R any](b browser, command cdp.Command[P, R], params P) R {
	b.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	Check(b, err)
	return result
}

func (b browser) resize(width, height int64) {
	b.Helper()
	Check(b, chromedp.Do(b.ctx, chromedp.EmulateViewport(width, height)))
}
