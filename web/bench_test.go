package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

type discard struct{ header http.Header }

func (d discard) Header() http.Header       { return d.header }
func (discard) Write(b []byte) (int, error) { return io.Discard.Write(b) }
func (discard) WriteHeader(int)             {}

// BenchmarkHandlers is for profiling.
func BenchmarkHandlers(b *testing.B) {
	site := Must(web.New(Open(b, File(b, 4)), web.Options{}))
	copies := "/fa/worksheet?text=" + strings.Repeat("0110/0111/1111/1111%0A", 48)
	for _, c := range [][2]string{
		{"healthz", "/healthz"}, {"api", "/api/v1/lookup?pos=1101/0111/1010/0110"},
		{"play", "/fa/play?opponent=expert&move=a1-b1&move=c4-d4&move=b2&move=c3"},
		{"lesson", "/fa/lessons/copycat"}, {"lookup", "/fa/lookup?pos=4x4"},
		{"lookup-win", "/fa/lookup?pos=1101/0111/1010/0110"}, {"lookup-table", "/fa/lookup?pos=0010/1011/1101/1100"},
		{"pack", "/fa/pack?plan=single"}, {"pack-proof", "/fa/pack?plan=proof"},
		{"worksheet", copies}, {"worksheet-pupils", copies + "&for=pupils"},
	} {
		b.Run(c[0], func(b *testing.B) {
			request := httptest.NewRequest(http.MethodGet, c[1], nil)
			b.ReportAllocs()
			for b.Loop() {
				site.ServeHTTP(discard{http.Header{}}, request)
			}
		})
	}
}

// BenchmarkStart goes from a closed file to the first answer.
func BenchmarkStart(b *testing.B) {
	for name, file := range map[string]func(testing.TB) string{"default": func(b testing.TB) string { return File(b, 5) }, "6x6": LargeFile} {
		b.Run(name, func(b *testing.B) {
			path := file(b)
			for b.Loop() {
				db := Must(tablebase.Open(path))
				Equal(b, serve(Must(web.New(db, web.Options{})), "/en/").Code, 200)
				Check(b, db.Close())
			}
		})
	}
}

// BenchmarkLongAddress shows that a lesson's cost grows no faster than its address.
func BenchmarkLongAddress(b *testing.B) {
	site := Must(web.New(Open(b, File(b, 4)), web.Options{}))
	for _, states := range []int{200, 2000} {
		for _, end := range []string{"", "&ex=hook&at=x....."} {
			address := "/en/lessons/rules?ex=hook"
			for i := range states {
				address += "&ex=" + strconv.FormatInt(int64(i), 36)
			}
			request := httptest.NewRequest(http.MethodGet, address+end, nil)
			b.Run(fmt.Sprint(states, end), func(b *testing.B) {
				for b.Loop() {
					site.ServeHTTP(discard{http.Header{}}, request)
				}
			})
		}
	}
}
