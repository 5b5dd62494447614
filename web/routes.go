package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/web/address"
)

// A page is served at /{lang}/NAME. Its messages NAME.title and NAME.about
// are its usual title and description.
type page struct {
	name   string
	menu   menu
	handle handler
}

// A menu is where every other page links to a page.
type menu int

const (
	noMenu menu = iota
	topMenu
	footMenu // and the home page, under "Go further"
)

// pages lists them in the order of the menus.
func pages() []page {
	return []page{
		{"lessons", topMenu, lessonsPage},
		{"play", topMenu, playPage},
		{"puzzles", topMenu, puzzlesPage},
		{"lookup", topMenu, lookupPage},
		{"card", footMenu, cardPage},
		{"hypothesis", footMenu, hypothesisPage},
		{"atlas", footMenu, atlasPage},
		{"teachers", footMenu, teachersPage},
		{"worksheet", noMenu, worksheetPage},
		{"class-proof", noMenu, classProofPage},
		{"classroom", noMenu, classroomPage},
	}
}

func (s *Site) route(e *echo.Echo) {
	get := func(path string, h echo.HandlerFunc) { e.Match([]string{http.MethodGet, http.MethodHead}, path, h) }

	get("/", s.greet)
	get("/healthz", s.health)
	get("/robots.txt", robots)
	for path, handle := range map[string]endpoint{"lookup": apiLookup, "hypothesis": apiHypothesis} {
		get("/api/v1/"+path, s.serveAPI(handle))
		e.OPTIONS("/api/v1/"+path, preflight)
	}
	for _, a := range []asset{s.assets.style, s.assets.script, s.assets.icon} {
		get(a.path, a.serve)
	}
	getPage := func(path string, h echo.HandlerFunc) {
		get(path, h)
		get(path+"/", func(c echo.Context) error { return redirectKeepingQuery(c, path) })
	}
	for _, ed := range s.editions {
		home := address.Of(ed.Code, "")
		get("/"+ed.Code, func(c echo.Context) error { return redirectKeepingQuery(c, home) })
		get(home, s.servePage(ed, ed.routes()[home]))
		get(address.Of(ed.Code, downloadName), s.serveDownload(ed))
		for path, p := range ed.routes() {
			if path != home {
				getPage(path, s.servePage(ed, p))
			}
		}
	}
}

// routes returns the pages of a language, by their paths.
func (ed *edition) routes() map[string]page {
	routes := map[string]page{address.Of(ed.Code, ""): {handle: homePage}}
	for _, p := range pages() {
		routes[address.Of(ed.Code, p.name)] = p
	}
	for _, lesson := range ed.lessons {
		routes[lesson.address] = page{name: "lessons", handle: lesson.page}
	}
	return routes
}

// greet sends a visitor to the home page in their language.
func (s *Site) greet(c echo.Context) error {
	c.Response().Header().Add("Vary", "Accept-Language")
	return redirectKeepingQuery(c, address.Of(s.preferred(c.Request()).Code, ""))
}

func (s *Site) preferred(r *http.Request) *data.Language {
	if s.opts.Lang != "" {
		return data.Match(s.languages, s.opts.Lang)
	}
	return data.Match(s.languages, r.Header.Get("Accept-Language"))
}

func redirectKeepingQuery(c echo.Context, path string) error {
	if query := c.QueryString(); query != "" {
		path += "?" + query
	}
	return c.Redirect(http.StatusFound, path)
}

func (s *Site) health(c echo.Context) error {
	if err := s.db.Check(); err != nil {
		s.opts.Log.Error("health check failed", "error", err)
		return c.String(http.StatusServiceUnavailable, "the tablebase cannot be read\n")
	}
	return c.String(http.StatusOK, "ok\n")
}

// robots keeps crawlers out of the positions, of which there is no end.
func robots(c echo.Context) error {
	return c.String(http.StatusOK, "User-agent: *\nDisallow: /*?\nDisallow: /api/\n")
}
