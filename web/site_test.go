package web_test

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/data"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestMain(m *testing.M) { Main(m) }

func TestAFinalSlashIsForgiven(t *testing.T) {
	s := NewSite(t)
	Equal(t, s.Get("/en/lessons/").Want(200).Address(), "/en/lessons")
	Equal(t, s.Get("/fa/lessons/nim/?ex=equal").Want(200).Address(), "/fa/lessons/nim?ex=equal")
}

func TestRootLeadsToALanguage(t *testing.T) {
	s := NewSite(t)
	for header, want := range map[string]string{
		"": "/en/", "fa-IR,fa;q=0.9,en;q=0.8": "/fa/", "ar": "/en/", "de, fa;q=0.5": "/fa/",
		"fa;q=0.1, en": "/en/", "fa;q=0": "/en/", ";;;": "/en/",
	} {
		if got := s.Hop("/", "Accept-Language", header).Header.Get("Location"); got != want {
			t.Errorf("Accept-Language %q leads to %s, want %s", header, got, want)
		}
	}
	persian := NewSiteWith(t, File(t, 4), web.Options{Lang: "fa"})
	Equal(t, persian.Hop("/", "Accept-Language", "en").Header.Get("Location"), "/fa/")
}

func TestSwitchingLanguageKeepsTheState(t *testing.T) {
	en := NewSite(t).Get("/en/play?pos=111/111&opponent=human&move=a1")
	fa := en.Want(200, "#languages a", "فارسی").Click("#languages a")
	Equal(t, fa.Address(), "/fa/play?pos=111/111&opponent=human&move=a1")
	Equal(t, fa.Attrs("html", "dir"), "rtl")
	Equal(t, fa.Attrs(".table .board", "dir"), "ltr")
}

func TestALanguageIsAFolder(t *testing.T) {
	texts := t.TempDir()
	Check(t, os.CopyFS(texts, data.Files))
	Check(t, os.CopyFS(filepath.Join(texts, "eo"), Must(fs.Sub(data.Files, "en"))))
	s := NewSiteWith(t, File(t, 4), web.Options{Texts: os.DirFS(texts)})

	Equal(t, s.Get("/", "Accept-Language", "eo").Want(200).Address(), "/eo/")
	s.Get("/eo/lessons/nim").Want(200, "h1", "Nim")
	p := s.Get("/fa/play?opponent=human&move=a1").Click("#languages [lang=eo]").Want(200)
	Equal(t, p.Address(), "/eo/play?opponent=human&move=a1")
	Holds(t, p.Attrs("#languages a", "lang"), "en fa")
	Equal(t, Board(s.URL+p.Address()).String(), "0111/1111/1111/1111")
}

func TestErrorPages(t *testing.T) {
	s := NewSite(t)
	s.Get("/fa/nothing").Want(404, ".problem", "نشانی").Click("main .primary").Want(200, "h1", "مهره")
	s.Get("/nothing", "Accept-Language", "fa").Want(404, ".problem", "نشانی")
	s.Get("/en/play?rule=%3Cb%3E").Want(400, ".problem code", "<b>")
	s.Get("/en/play?pos=%zz").Want(400, ".problem", "garbled")
	s.Get("/en/play?pos="+strings.Repeat("1", 17000)).Want(414, ".problem", "too long")
	s.Send(http.MethodPost, "/en/play").Want(405, ".problem", "opened")
}
