package browsertest

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

const (
	keptFiles = `(await caches.keys()).filter((name) => name.includes(" ")).length`
	workers   = `(await navigator.serviceWorker.getRegistrations()).length`
)

// install visits a language's home page, and waits until its offline copy is ready.
func (b browser) install(lang string) {
	b.Helper()
	b.Wire.Worker.Store(true)
	b.arrive("/" + lang + "/")
	b.waitForCopy()
}

func (b browser) waitForCopy() {
	b.Helper()
	b.waitFor(`navigator.serviceWorker.controller &&
		document.getElementById("offline").textContent.trim() === fromServer.words["offline.ready"]`)
}

// wantCopy checks that the offline copy is shown, at an address of the site.
func (b browser) wantCopy(address string) {
	b.Helper()
	Equal(b, b.count("#offline-copy"), "1")
	b.waitFor(fmt.Sprintf("location.href === location.origin + %q", address))
}

func hang(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestBrowserInstallsTheSiteAndPlaysWithTheServerStopped(t *testing.T) {
	b := newBrowser(t)
	b.install("fa")
	manifest := b.Get(b.eval(`document.querySelector("[rel=manifest]").getAttribute("href")`))
	Holds(t, manifest.Want(200).Body, `"start_url":"/fa/"`)
	b.Get("/icon-512.png").Want(200)

	b.Wire.Cut.Store(true)
	b.arrive("/fa/lessons/rules#row")
	b.wantCopy("/fa/lessons/rules#row")
	b.finishGame("#row", game.TacTix, game.Misere)

	b.Wire.Cut.Store(false)
	b.reload()
	Equal(t, b.count("body.file"), "0")
	Equal(t, b.count("#row .done[data-done]"), "1")
}

func TestBrowserShowsTheCopyWhenTheSiteDoesNotAnswer(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	for _, proxy := range []http.HandlerFunc{
		Failing(403), Failing(404), Failing(500), Failing(503), Failing(511), Failing(521), hang,
		func(w http.ResponseWriter, r *http.Request) { // the site's headers come, and its body hangs
			w.Header().Set("Tactix-Site", "1")
			fmt.Fprint(w, "<!DOCTYPE html><title>")
			Check(t, http.NewResponseController(w).Flush())
			hang(w, r)
		},
	} {
		b.Wire.Divert(proxy)
		b.arrive("/en/lessons/nim")
		b.wantCopy("/en/lessons/nim")
		t.Log("open after", b.eval(`Math.round(performance.getEntriesByType("navigation")[0].domComplete)`), "ms")
	}
	b.sees("#offline-copy", English.S("offline.copy"))

	b.Wire.Divert(nil)
	b.arrive("/en/lessons/no-such-thing")
	b.sees("body:not(.file) .problem", English.S("error.notfound"))
}

// slowly has the site take longer than the worker waits unasked, over the paths that begin so.
func (b browser) slowly(prefix string) {
	b.Wire.Divert(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, prefix) {
			time.Sleep(3 * time.Second)
		}
		b.Wire.Site().ServeHTTP(w, r)
	})
}

// ageCopy makes what is kept an older release's.
func (b browser) ageCopy() {
	b.Helper()
	b.waitFor(`await (async (file) => {
		const [names, kept] = [await caches.keys(), await caches.match(file)];
		await (await caches.open(location.origin + "/en/ older")).put(file, kept);
		return Promise.all(names.map((name) => caches.delete(name))) })("/en/tactix.html")`)
}

const isCopyRenewed = `!(await caches.has(location.origin + "/en/ older")) && ` + keptFiles + " === 1"

func TestBrowserWaitsForASlowSiteOnceWhenAsked(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.ageCopy()
	b.slowly("/en/card")
	b.arrive("/en/card")
	b.wantCopy("/en/card")
	b.waitFor(isCopyRenewed)
	b.leaving(func() { b.tap("#offline-copy button") })
	Equal(t, b.count("body:not(.file) .strategy"), "1")
	b.reload()
	b.wantCopy("/en/card")
}

func TestBrowserWaitsForAPageThatTheCopyLacks(t *testing.T) {
	b := newBrowserAt(NewSiteWith(t, File(t, 5), web.Options{}))
	b.install("en")
	for _, name := range []string{"atlas", "play?pos=5x5", "worksheet?level=2", "lessons/five-by-five"} {
		b.slowly("/en/" + strings.Split(name, "?")[0])
		b.arrive("/en/" + name)
		Equal(t, name+b.count("#offline-copy"), name+"0")
	}
}

func TestBrowserAdvisesAReloadOnlyIfTheCopyCanGoOn(t *testing.T) {
	b := newBrowserAt(NewSiteWith(t, File(t, 5), web.Options{}))
	b.install("en")
	for _, c := range []struct{ name, region, advice string }{
		{"play", "#game", "notice.offline-kept"},
		{"lessons/rules", "#try", "notice.offline-kept"},
		{"play?pos=5x5", "#game", "notice.offline"},
		{"lessons/five-by-five", "#cut", "notice.offline"},
	} {
		b.Wire.Cut.Store(false)
		b.open("/en/" + c.name)
		b.click(c.region+" input.p", c.region+" [value=move]")
		played := b.position(c.region)
		b.Wire.Cut.Store(true)
		b.click(c.region+" input.p", c.region+" [value=move]")
		b.waitFor(`document.querySelector("#notice button")`)
		Equal(t, b.text("#notice span"), English.S(c.advice))
		for _, isCut := range []bool{true, false} { // whatever the advice, a reload loses nothing
			b.Wire.Cut.Store(isCut)
			b.reload()
		}
		Equal(t, b.position(c.region), played)
	}
}

func TestBrowserLetsASlowReleaseArriveBehindTheCopy(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.ageCopy()
	call(b, network.ClearBrowserCache, cdp.Empty{})
	b.slowly("/static/")
	b.arrive("/en/card")
	b.wantCopy("/en/card")
	b.waitFor(isCopyRenewed)
	b.reload()
	Equal(t, b.count("body:not(.file) .strategy"), "1")
}

func TestBrowserKeepsToTheSitesAddressesInTheCopy(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.Wire.Cut.Store(true)
	for typed, want := range map[string]string{
		"/": "/en/", "/en": "/en/", "/?opponent=human": "/en/?opponent=human", "/fa": "/fa/",
	} {
		b.arrive(typed)
		b.wantCopy(want)
	}

	b.arrive("/en/play?pos=110/011")
	b.click(`.top [href="#/lessons"]`)
	b.wantCopy("/en/lessons")
	b.eval(`location.hash = "#/lessons/rules~row"`)
	b.wantCopy("/en/lessons/rules#row")
	b.back()
	b.back()
	b.wantCopy("/en/play?pos=110/011")
	Equal(t, b.count("main .table .p"), "4")
	b.click(`.top [href="#/lookup"]`)
	b.wantCopy("/en/lookup")

	b.Wire.Cut.Store(false)
	b.reload()
	Equal(t, b.count("body:not(.file) .lookup"), "1")
	b.eval("history.back()")
	b.waitFor(`location.search === "?pos=110/011" && document.querySelectorAll("main .table .p").length === 4`)

	b.arrive("/en/card#/lessons/rules~row") // a link of the copy, in a new tab
	b.waitFor(`location.pathname === "/en/lessons/rules" && location.hash === "#row"`)
}

func TestBrowserGoesOnWithAGameInTheCopy(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.arrive("/en/play?opponent=human&move=a1-b1")
	b.Wire.Cut.Store(true)
	b.reload()
	b.wantCopy("/en/play?opponent=human&move=a1-b1")
	Equal(t, b.count("main .table .p"), "14")

	b.eval(`location.hash = "#/worksheet?quiz=2"`)
	b.wantCopy("/en/worksheet?quiz=2")
	b.Wire.Cut.Store(false)
	b.reload()
	b.eval("history.back()")
	b.waitFor(`document.querySelectorAll("body:not(.file) main .table .p").length === 14`)
}

func TestBrowserTakesTheCopysMovesBackToTheSite(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	for _, c := range []struct {
		address, region string
		controls        []string
	}{
		{"/en/", "#game", []string{"[value=a1]", "[value=move]"}},
		{"/en/play?game=nim&opponent=human&move=1,0,0", "#game", []string{`[name=take3][value="2"]`, "[value=move]"}},
		{"/en/play", "#game", []string{".go-second", ".board .p", "[value=move]", "[data-act=undo]"}},
		{"/en/puzzles?level=3&ask=side", "#puzzle", []string{`[data-act="side:computer"]`}},
		{"/en/lessons/rules", "#try", []string{".board .p", "[value=move]"}},
		{"/en/lessons/beat-expert", "#three-games", []string{".series li:last-child a", "input.p", "[value=move]"}},
	} {
		b.Wire.Cut.Store(true)
		b.arrive(c.address)
		for _, control := range c.controls {
			b.click(c.region + " " + control)
		}
		played := b.position(c.region)
		for _, isCut := range []bool{true, false} {
			b.Wire.Cut.Store(isCut)
			b.reload()
			Equal(t, b.count("#offline-copy") == "1", isCut)
			Equal(t, b.position(c.region), played)
		}
	}
}

func TestBrowserTakesTheCopysClassBackToTheSite(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.Wire.Cut.Store(true)
	b.arrive("/en/pack?plan=proof&pupils=20")
	b.choose("[name=pupils]", "12")
	b.wantCopy("/en/pack?plan=proof&pupils=12")
	Equal(t, b.count(".dealt"), "12")
	b.Wire.Cut.Store(false)
	b.reload()
	Equal(t, b.count("body:not(.file) .dealt"), "12")
}

func TestBrowserStartsTheSameGameAnewInTheCopy(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.Wire.Cut.Store(true)
	b.arrive("/en/play")
	for range 2 {
		b.click(".setup [value=setup]")
		b.waitFor(`document.querySelectorAll("#game .table .p").length === 16`)
		b.click("#game [value=a1]", "#game [value=move]")
	}
}

func TestBrowserShowsTheCopyWhenAPagesStyleOrScriptDoesNotCome(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	for extension, fault := range map[string]http.HandlerFunc{".css": hang, ".js": Failing(503)} {
		call(b, network.ClearBrowserCache, cdp.Empty{})
		b.Wire.Divert(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasPrefix(r.URL.Path, "/static/") && strings.HasSuffix(r.URL.Path, extension) {
				fault(w, r)
				return
			}
			b.Wire.Site().ServeHTTP(w, r)
		})
		b.arrive("/en/card")
		b.wantCopy("/en/card")
	}
}

func TestBrowserKeepsACopyOfEachLanguage(t *testing.T) {
	b := newBrowser(t)
	for _, lang := range []string{"en", "fa"} {
		b.install(lang)
	}
	b.Wire.Cut.Store(true)
	for typed, want := range map[string]string{"/": "/fa/", "/en": "/en/", "/fa/card": "/fa/card"} {
		b.arrive(typed)
		b.wantCopy(want)
	}
	b.waitFor(keptFiles + " === 2 && " + workers + " === 1")
}

func TestBrowserShowsAnotherLanguagesCopyRatherThanNothing(t *testing.T) {
	b := newBrowser(t)
	b.install("fa")
	b.Wire.Divert(hang)
	b.arrive("/en/card")
	b.wantCopy("/en/card")
	b.sees("#offline-copy", Persian.S("offline.copy"))
	Equal(t, b.count("main .strategy"), "1")
	b.Wire.Divert(nil)
	b.leaving(func() { b.tap("#offline-copy button") })
	Equal(t, b.count("[lang=en] > body:not(.file) .strategy"), "1")
}

func TestBrowserFillsAnEmptiedCache(t *testing.T) {
	b := newBrowser(t)
	b.install("en")
	b.waitFor("await Promise.all((await caches.keys()).map((name) => caches.delete(name)))")
	b.install("en")
	b.Wire.Cut.Store(true)
	b.arrive("/en/card")
	b.wantCopy("/en/card")
}

func TestBrowserFetchesNoCopyUnderSaveDataUntilAsked(t *testing.T) {
	b := newBrowser(t)
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(navigator.connection, "saveData", {value: true})`,
	})
	var downloads atomic.Int32
	b.Wire.Divert(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && r.URL.Path == "/en/tactix.html" {
			downloads.Add(1)
		}
		b.Wire.Site().ServeHTTP(w, r)
	})
	for asked, label := range []string{"offline.keep", "offline.update"} {
		b.arrive("/en/")
		b.waitFor(`document.querySelector("#offline button")`)
		Equal(t, b.text("#offline button"), English.S(label))
		Equal(t, int(downloads.Load()), asked)
		b.click("#offline button")
		b.waitForCopy()
		b.waitFor(keptFiles + " === 1")
		b.ageCopy()
	}
}

func TestBrowserGivesUpThePortOnlyToAnotherProgram(t *testing.T) {
	front := func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "another's page") }
	program := http.NewServeMux()
	program.HandleFunc("/{$}", front)
	hotel := http.NewServeMux()
	hotel.HandleFunc("/login", front)
	hotel.Handle("/", http.RedirectHandler("/login", http.StatusFound))

	for name, c := range map[string]struct {
		other      http.HandlerFunc
		host, path string
		shows      string
		leaves     bool
	}{
		"a program, at our page":      {program.ServeHTTP, "127.0.0.1", "/en/", "404 page not found", true},
		"a program, at its own":       {program.ServeHTTP, "127.0.0.1", "/", "another's page", true},
		"a program with one page":     {front, "127.0.0.1", "/admin", "another's page", true},
		"a proxy, at another's page":  {Failing(503), "127.0.0.1", "/en/admin", "the proxy's page", false},
		"a hotel that redirects":      {hotel.ServeHTTP, "127.0.0.1", "/en/", "another's page", false},
		"a hotel with a page for all": {front, "school.localhost", "/en/", "another's page", false},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			b.URL = strings.Replace(b.URL, "127.0.0.1", c.host, 1)
			b.install("en")
			b.Wire.Divert(c.other)
			call(b, page.Navigate, page.NavigateParams{URL: b.URL + c.path})
			b.waitFor(fmt.Sprintf("document.body?.textContent.includes(%q)", c.shows))
			if c.leaves {
				b.waitFor("(await caches.keys()).length === 0 && " + workers + " === 0")
				return
			}
			b.Wire.Divert(hang) // by the end of which the worker has long decided
			b.arrive("/en/card")
			b.wantCopy("/en/card")
		})
	}
}
