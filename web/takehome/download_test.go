package takehome_test

import (
	"testing"

	. "github.com/tactix-game/tactix/web/webtest"
)

func TestMain(m *testing.M) { Main(m) }

func TestTheDownloadIsOneSmallFile(t *testing.T) {
	s := NewSite(t)
	file := s.Get("/fa/").Click("[download]").Want(200)
	Equal(t, file.Header.Get("Content-Disposition"), `attachment; filename="tactix.html"`)
	Holds(t, file.Attrs("[http-equiv]", "content"), "default-src 'none'; style-src 'sha256-")
	if len(file.Body) > 1<<20-32<<10 { // with room for the larger tables of boards
		t.Errorf("the file has %d bytes", len(file.Body))
	}
}
