package web_test

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

// openLive returns a site that is not polled, so only a failed request can make it look at its file.
func openLive(t *testing.T, path string) (get func(address string) (status int, body string)) {
	live, err := web.Open(path, web.Options{Log: slog.New(slog.DiscardHandler)})
	Check(t, err)
	t.Cleanup(func() { Check(t, live.Close()) })
	return func(address string) (int, string) {
		response := httptest.NewRecorder()
		live.ServeHTTP(response, httptest.NewRequest(http.MethodGet, address, nil))
		return response.Code, response.Body.String()
	}
}

func TestLiveSiteHidesATouchFromItsVisitors(t *testing.T) {
	path := File(t, 4)
	get := openLive(t, path)
	for i, address := range []string{"/healthz", "/api/v1/lookup?pos=4x4", "/en/atlas", "/fa/lessons/rules"} {
		_, want := get(address)
		Check(t, os.Chtimes(path, time.Time{}, time.Unix(int64(1e9+i), 0)))
		var visitors sync.WaitGroup
		for range 4 {
			visitors.Go(func() {
				if status, body := get(address); status != http.StatusOK || body != want {
					t.Errorf("after a touch, %s gives %d %.200q, want 200 and the same page", address, status, body)
				}
			})
		}
		visitors.Wait()
	}
}

func TestLiveSiteRecoversFromBeingOverwritten(t *testing.T) {
	path := File(t, 4)
	sound, before := Must(os.ReadFile(path)), Must(os.Stat(path))
	holed := slices.Clone(sound)
	clear(holed[:len(holed)/2])
	get := openLive(t, path)
	for name, contents := range map[string][]byte{"empty": nil, "half written": sound[:len(sound)/2], "holed": holed} {
		Check(t, os.WriteFile(path, contents, 0o644))
		if status, body := get("/en/atlas"); status != http.StatusInternalServerError || !strings.Contains(body, "damaged") {
			t.Errorf("while the file is %s, the atlas gives %d %.200q, want 500 and the cause", name, status, body)
		}
		// As "cp -p" does. The atlas must not remember its failure.
		Check(t, os.WriteFile(path, sound, 0o644))
		Check(t, os.Chtimes(path, time.Time{}, before.ModTime()))
		if status, _ := get("/en/atlas"); status != http.StatusOK {
			t.Errorf("once the %s file is sound again, the atlas gives %d, want 200", name, status)
		}
	}
}

func TestLiveSiteServesThroughAStormOfTouches(t *testing.T) {
	path := File(t, 4)
	get := openLive(t, path)
	var visitors sync.WaitGroup
	var visiting atomic.Int32
	for range 4 {
		visiting.Add(1)
		visitors.Go(func() {
			defer visiting.Add(-1)
			for range 50 {
				if status, body := get("/en/lookup?pos=4x4"); status != http.StatusOK {
					t.Errorf("among touches, a lookup gives %d %.200q", status, body)
					return
				}
			}
		})
	}
	for n := int64(0); visiting.Load() > 0; n++ {
		Check(t, os.Chtimes(path, time.Time{}, time.Unix(1e9+n, 0)))
		runtime.Gosched()
	}
	visitors.Wait()
}

// No check sees this overwrite, since the file has the same size and time throughout.
func TestLiveSiteKeepsNoFailure(t *testing.T) {
	path := File(t, 4)
	sound, before := Must(os.ReadFile(path)), Must(os.Stat(path))
	site := Must(web.New(Open(t, path), web.Options{}))
	atlasWith := func(contents []byte) int {
		Check(t, os.WriteFile(path, contents, 0o644))
		Check(t, os.Chtimes(path, time.Time{}, before.ModTime()))
		response := httptest.NewRecorder()
		site.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/en/atlas", nil))
		return response.Code
	}
	spoilt := slices.Clone(sound)
	for i := 1000; i < len(spoilt); i += 2048 { // inside each page, and clear of what bbolt keeps there
		spoilt[i]++
	}
	first, second := atlasWith(spoilt), atlasWith(sound)
	if first != http.StatusInternalServerError || second != http.StatusOK {
		t.Errorf("the atlas gives %d and then %d, want 500 and then 200", first, second)
	}
}

func TestLiveSiteIsUnhealthyFromDamageUntilItsFileIsReplaced(t *testing.T) {
	path := File(t, 5)
	get, sound := openLive(t, path), Must(os.ReadFile(path))
	health := func() int { status, _ := get("/healthz"); return status }
	damaged := slices.Clone(sound)
	clear(damaged[len(sound)/3 : 2*len(sound)/3])
	was := Must(os.Stat(path)).ModTime()
	Check(t, os.WriteFile(path, damaged, 0o644))
	Check(t, os.Chtimes(path, time.Time{}, was)) // as "cp -p" would, so that only a lookup can find it
	rng, failures := rand.New(rand.NewPCG(1, 2)), 0
	for range 20 {
		board, rule := Board("5x5").WithBits(rng.Uint64()), game.Rule(rng.IntN(2))
		if status, _ := get(fmt.Sprintf("/api/v1/lookup?pos=%v&rule=%v", board, rule)); status != http.StatusOK {
			failures++
		}
	}
	if failures == 0 || failures == 20 {
		t.Fatalf("%d of 20 lookups failed, and the damage should spoil only some", failures)
	}
	Equal(t, health(), http.StatusServiceUnavailable)
	Check(t, os.WriteFile(path+".new", sound, 0o644))
	Check(t, os.Rename(path+".new", path))
	Equal(t, health(), http.StatusOK)
}
