package web

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/takehome"
)

func (s *Site) route(e *echo.Echo) {
	get := func(path string, h echo.HandlerFunc) { e.Match([]string{http.MethodGet, http.MethodHead}, path, h) }

	get("/", s.greet)
	get("/healthz", s.health)
	get("/robots.txt", robots)
	get("/worker.js", serveWorker(s.editions))
	for path, handle := range page.API {
		get(path, s.serveAPI(handle))
		e.OPTIONS(path, preflight)
	}
	for _, format := range []string{"svg", "png"} {
		get("/diagram."+format, serveDiagram(format))
	}
	for _, side := range []int{appleIcon, smallIcon, largeIcon} {
		get(iconPath(side), serveIcon(side))
	}
	for _, a := range s.assets.all() {
		get(a.path, a.serve)
	}
	getPage := func(path string, h echo.HandlerFunc) {
		get(path, h)
		get(path+"/", func(c echo.Context) error { return redirectKeepingQuery(c, path) })
	}
	tables := part.Lazily(s.db, takehome.NewTables)
	for _, ed := range s.editions {
		home, routes := address.Of(ed.Code, ""), ed.Routes()
		get("/"+ed.Code, func(c echo.Context) error { return redirectKeepingQuery(c, home) })
		get(home, s.servePage(ed, routes[home]))
		get(address.Download(ed.Code), s.serveDownload(s.takeHome(ed, tables)))
		get(address.Of(ed.Code, manifestName), serveManifest(ed))
		for path, p := range routes {
			if path != home {
				getPage(path, s.servePage(ed, p))
			}
		}
	}
}

// greet sends a visitor to the home page in their language.
func (s *Site) greet(c echo.Context) error {
	c.Response().Header().Add("Vary", "Accept-Language")
	return redirectKeepingQuery(c, address.Of(s.preferred(c.Request()).Code, ""))
}

func (s *Site) preferred(r *http.Request) *page.Edition {
	l := data.Match(s.languages, cmp.Or(s.opts.Lang, r.Header.Get("Accept-Language")))
	return s.editions[slices.Index(s.languages, l)]
}

func redirectKeepingQuery(c echo.Context, path string) error {
	if query := c.QueryString(); query != "" {
		path += "?" + query
	}
	return c.Redirect(http.StatusFound, path)
}

func (s *Site) health(c echo.Context) error {
	err := s.db.Check()
	if s.damaged.Load() {
		err = tablebase.ErrDamaged
	}
	if err != nil {
		s.opts.Log.Error("health check failed", "error", err)
		return c.String(http.StatusServiceUnavailable, "the tablebase cannot be read\n")
	}
	return c.String(http.StatusOK, "ok\n")
}

// robots lets a messenger read the preview of any page. A header keeps crawlers from following positions for ever.
func robots(c echo.Context) error { return c.String(http.StatusOK, "User-agent: *\nDisallow: /api/\n") }
