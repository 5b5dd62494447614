package web

import (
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

// servePage runs a page's handler, and sends nothing until its view of the
// tablebase has ended well.
func (s *Site) servePage(ed *edition, p page) echo.HandlerFunc {
	return func(c echo.Context) error {
		query, err := address.ParseQuery(ed.Code, c.QueryString())
		if err != nil {
			return err
		}
		reply, err := inView(s.db, func(v *tablebase.View) (part.Reply, error) {
			return p.handle(request{Context: s.context(ed.Language, v), query: query, origin: s.origin(c), edition: ed, site: s})
		})
		if err != nil {
			return err
		}
		if reply.IsRedirect() {
			return c.Redirect(reply.Status, reply.Location)
		}
		return s.sendPage(c, ed.Language, p.name, whereabouts(c, ed.Language), reply)
	}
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
