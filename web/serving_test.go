package web_test

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

// samples has an address of each kind that answers 200, the same each time.
var samples = []string{
	"/en/",
	"/fa/play?opponent=human&move=a1-b1&move=c2&at=1&hint=1",
	"/en/play?pos=11&move=a1&move=b1",
	"/en/play?game=queen&pos=3,5&take1=1&take2=2&do=move",
	"/en/play?game=nim&rule=misere&hint=1&do=choose",
	"/en/lookup?pos=4x4",
	"/fa/lookup?game=queen&pos=15,15,15,15",
	"/en/lessons",
	"/fa/lessons/copycat",
	"/fa/lessons/beat-expert",
	"/fa/card",
	"/en/lessons/queens-home?ex=map&square=1,2&square=2,2",
	"/en/lessons/who-wins?ex=six&first=me",
	"/en/hypothesis?if=not:pieces:3-6&if=isolated&then=loss&size=3x4&rule=normal",
	"/fa/puzzles?level=2&ask=find&pos=111/110",
	"/fa/atlas?pieces=6",
	"/en/teachers",
	"/en/classroom",
	"/en/worksheet?q=side:11/11&q=find:111",
	"/fa/worksheet?lesson=nim",
	"/fa/class-proof",
	"/en/worksheet?text=11/1%0A",
	"/api/v1/lookup?pos=110/010&rule=normal",
	"/api/v1/hypothesis?if=groups:2&then=win",
	"/healthz",
}

func TestEveryLinkLeadsToAPage(t *testing.T) {
	s := NewSite(t)
	seen := map[string]bool{}
	for queue := []string{"/en/", "/fa/"}; len(queue) > 0; queue = queue[1:] {
		if strings.HasSuffix(queue[0], "/tactix.html") { // slow to make, and package takehome follows its links
			continue
		}
		p := s.Get(queue[0]).Want(200)
		if p.Header.Get("Content-Disposition") != "" {
			continue
		}
		if p.Text("head title") == "" || p.Attrs("[name=description]", "content") == "" ||
			p.Attrs("link[hreflang]", "hreflang") == "" {
			t.Errorf("%s lacks a title, a description or its other language", p.Address())
		}
		for href := range strings.FieldsSeq(p.Attrs("a", "href")) {
			to := Must(p.Request.URL.Parse(href))
			// From the pages without a state, every link; from the others, those to new paths.
			if address := to.RequestURI(); !seen[address] &&
				(p.Request.URL.RawQuery == "" && !strings.Contains(address, "lookup?") || !seen[to.Path]) {
				seen[address], seen[to.Path], queue = true, true, append(queue, address)
			}
		}
	}
	if len(seen) < 100 {
		t.Errorf("only %d links were followed", len(seen))
	}
}

func TestHeadersAndWeight(t *testing.T) {
	s := NewSite(t)
	packed := func(path string) Page { return s.Get(path, "Accept-Encoding", "gzip") }
	for _, path := range append(slices.Clone(samples), "/fa/class-proof?pupils=60") {
		p, head, plain := packed(path), s.Send(http.MethodHead, path), s.Get(path)
		weight := len(p.Body)
		assets := plain.Attrs("[rel=stylesheet], [rel=icon]", "href") + " " + plain.Attrs("script", "src")
		for path := range strings.FieldsSeq(assets) {
			asset := packed(path).Want(200)
			Holds(t, asset.Header.Get("Cache-Control"), "immutable")
			weight += len(asset.Body)
		}
		t.Log(weight, path)
		most := 60 << 10
		if strings.Contains(path, "class-proof") { // a whole class's sheets
			most = 80 << 10
		}
		if weight > most || head.StatusCode != p.StatusCode || head.Body != "" {
			t.Errorf("%s: %d bytes with its assets; HEAD gives %d", path, weight, head.StatusCode)
		}
		Holds(t, p.Header.Get("Content-Security-Policy"), "default-src 'none'")
		Equal(t, p.Header.Get("X-Content-Type-Options"), "nosniff")
		Equal(t, p.Header.Get("Set-Cookie"), "")
	}
	Equal(t, packed("/en/").Header.Get("Content-Encoding"), "gzip")
	Equal(t, s.Get("/en/", "Accept-Encoding", "gzip;q=0").Header.Get("Content-Encoding"), "")
	Equal(t, s.Get("/robots.txt").Body, "User-agent: *\nDisallow: /api/\n")
	Holds(t, s.Get("/en/lookup?pos=11").Header.Get("X-Robots-Tag"), "nofollow")
	Equal(t, s.Get("/en/lessons").Header.Get("X-Robots-Tag"), "")
}

func serve(site http.Handler, address string) *httptest.ResponseRecorder {
	response := httptest.NewRecorder()
	site.ServeHTTP(response, httptest.NewRequest(http.MethodGet, address, nil))
	return response
}

// The busy site is new, so the requests also race to fill what it works out lazily.
func TestConcurrentRequestsGetTheSamePages(t *testing.T) {
	quiet, busy := NewSite(t).Wire, Must(web.New(Open(t, File(t, 4)), web.Options{}))
	var wg sync.WaitGroup
	for _, address := range append(samples, "/en/puzzles", "/fa/tactix.html") {
		want := serve(quiet, address)
		for range 4 {
			wg.Go(func() {
				if got := serve(busy, address); got.Code != want.Code || got.Body.String() != want.Body.String() {
					t.Errorf("%s: status %d, and not the same page", address, got.Code)
				}
			})
		}
	}
	wg.Wait()
}

func TestADamagedFileGivesTheRightPageOrHowToFixIt(t *testing.T) {
	path := File(t, 4)
	original, rng := Must(os.ReadFile(path)), rand.New(rand.NewPCG(13, 14))
	right := map[string]string{}
	failures := 0
	for round := range 12 {
		damaged := append([]byte{}, original...)
		for range min(round, 2) {
			damaged[rng.IntN(len(damaged))] ^= 1 << rng.IntN(8)
		}
		Check(t, os.WriteFile(path, damaged, 0o644))
		db, err := tablebase.Open(path)
		if err != nil {
			continue
		}
		var log strings.Builder
		handler := slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn})
		site := Must(web.New(db, web.Options{Log: slog.New(handler)}))
		for _, address := range samples {
			log.Reset()
			response := serve(site, address)
			switch {
			case round == 0:
				right[address] = response.Body.String() + log.String()
			case response.Code == 500 && strings.Contains(response.Body.String(), "tactix generate --force") && strings.Contains(log.String(), "damaged"):
				failures++
			case address == "/healthz" && response.Code == 503 && strings.Contains(log.String(), "damaged"):
			case response.Body.String() != right[address]:
				t.Errorf("round %d, %s: status %d, and not the right page", round, address, response.Code)
			}
		}
		Check(t, db.Close())
	}
	if failures < 10 {
		t.Errorf("only %d pages met the damage", failures)
	}
}

func FuzzAddress(f *testing.F) {
	handler := slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError})
	site := Must(web.New(Open(f, File(f, 5)), web.Options{Log: slog.New(handler)}))
	for _, address := range append(samples,
		"/?a", "/fa?b", "//example.org/%2f..", "/en/play?do=setup&text=3x3&rows=2&cols=6&new-first=computer&move=a1",
		"/en/lookup?do=edit&pos=11&square=f6&rows=6&cols=1", "/en/lookup?do=edit&game=queen&heap2=3&heap4=1", "/fa/lookup?pos=&was=2",
		"/en/hypothesis?do=test&c=pieces&n=3&c=isolated&then=win", "/en/worksheet?level=4&count=3", "/en/puzzles?pos=11&first=computer&square=a1",
		"/en/play?pos=5x5&opponent=expert&first=computer&move=c3&move=a1-a5&square=b1&at=1") {
		path, query, _ := strings.Cut(address, "?")
		f.Add(path, query)
	}
	f.Fuzz(func(t *testing.T, path, query string) {
		address := "http://site/" + strings.TrimPrefix(path, "/") + "?" + query
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
		if err != nil {
			t.Skip()
		}
		request.RequestURI = request.URL.RequestURI()
		response := httptest.NewRecorder()
		site.ServeHTTP(response, request)
		to := response.Header().Get("Location")
		if response.Code >= 500 || to != "" && !strings.HasPrefix(to, "/en/") && !strings.HasPrefix(to, "/fa/") {
			t.Errorf("status %d, location %q", response.Code, to)
		}
		if n := strings.Count(response.Body.String(), "<script"); n > 1 && !strings.HasPrefix(request.URL.Path, "/api/") {
			t.Errorf("%d scripts", n)
		}
	})
}
