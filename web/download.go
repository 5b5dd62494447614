package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/takehome"
)

// takeHome returns what makes the course as one file that needs no network.
func (s *Site) takeHome(ed *page.Edition) func() (data.HTML, error) {
	return part.Lazily(s.db, func(v *tablebase.View) (data.HTML, error) {
		return takehome.Build(v, ed, string(s.assets.style.contents))
	})
}

func (s *Site) serveDownload(file func() (data.HTML, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		contents, err := file()
		if err := cmp.Or(err, s.db.Check()); err != nil {
			return err
		}
		c.Response().Header().Set("Content-Disposition", `attachment; filename="tactix.html"`)
		c.Response().Header().Del("Content-Security-Policy") // it has its own inside, to take along
		return send(c, http.StatusOK, echo.MIMETextHTMLCharsetUTF8, []byte(contents))
	}
}
