package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A handler reads a request's address, calls play or study, and answers with a
// filled view or a redirect. An error that it returns becomes the error page.
type handler func(request) (part.Reply, error)

// A request is a visit to a page, with one view of the tablebase.
type request struct {
	part.Context
	query   address.Query
	origin  string // scheme and host, for links that leave the page
	edition *edition
	site    *Site
}

// followHeader is how the script asks us to follow our own redirects, which spares
// it their round trips. Content-Location then tells it where they ended.
const followHeader = "Tactix-Follow"

// servePage answers with what a page's handler replies.
func (s *Site) servePage(ed *edition, p page) echo.HandlerFunc {
	return func(c echo.Context) error {
		here := c.Request().URL.RequestURI()
		reply, err := s.handle(c, ed, p, here)
		// Each redirect within the page makes a move or sends a form, so they come to an end.
		for err == nil && reply.IsRedirect() && follows(c.Request(), reply.Location) {
			here, _, _ = strings.Cut(reply.Location, "#")
			c.Response().Header().Set("Content-Location", here)
			c.Response().Header().Set("Cache-Control", "no-store")
			reply, err = s.handle(c, ed, p, here)
		}
		if err != nil {
			return err
		}
		if reply.IsRedirect() {
			return c.Redirect(reply.Status, reply.Location)
		}
		return s.sendPage(c, ed.Language, p.name, here, reply)
	}
}

// follows reports whether the script has asked us to follow a redirect, and it stays on the page.
func follows(r *http.Request, location string) bool {
	to, err := url.Parse(location)
	return r.Header.Get(followHeader) != "" && err == nil && to.Path == r.URL.Path
}

// handle runs a page's handler on an address, inside one view of the tablebase.
func (s *Site) handle(c echo.Context, ed *edition, p page, here string) (part.Reply, error) {
	_, raw, _ := strings.Cut(here, "?")
	query, err := address.ParseQuery(ed.Code, raw)
	if err != nil {
		return part.Reply{}, err
	}
	return inView(s.db, func(v *tablebase.View) (part.Reply, error) {
		return p.handle(request{Context: s.context(ed.Language, v), query: query, origin: s.origin(c), edition: ed, site: s})
	})
}

// origin returns the scheme and host by which others reach the site.
func (s *Site) origin(c echo.Context) string {
	switch {
	case s.opts.Classroom != "":
		return s.opts.Classroom
	case c.Scheme() == "https":
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}
