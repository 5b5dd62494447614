package web

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/takehome"
)

// takeHome returns what makes the course as one file that needs no network.
func (s *Site) takeHome(ed *page.Edition, tables func() (takehome.Tables, error)) func() (fixed, error) {
	return part.Lazily(s.db, func(v *tablebase.View) (fixed, error) {
		packs, err := tables()
		if err != nil {
			return fixed{}, err
		}
		file, err := takehome.Build(v, ed, packs, string(s.assets.style.contents))
		return newFixed(echo.MIMETextHTMLCharsetUTF8, []byte(file)), err
	})
}

func (s *Site) serveDownload(build func() (fixed, error)) echo.HandlerFunc {
	return func(c echo.Context) error {
		file, err := build()
		if err := cmp.Or(err, s.db.Check()); err != nil {
			return err
		}
		c.Response().Header().Set("Content-Disposition", `attachment; filename="tactix.html"`)
		c.Response().Header().Set("Tactix-Digest", file.digest) // for the service worker; a proxy may change an ETag
		c.Response().Header().Del("Content-Security-Policy")    // it has its own inside, to take along
		return file.send(c)
	}
}
