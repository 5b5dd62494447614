package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
)

// followHeader is how the script asks us to follow our own redirects, which spares
// it their round trips. Content-Location then tells it where they ended.
const followHeader = "Tactix-Follow"

// regionHeader is how the script names the one part of a page that it will use.
const regionHeader = "Tactix-Region"

// servePage answers with what a page's handler replies.
func (s *Site) servePage(ed *page.Edition, p page.Page) echo.HandlerFunc {
	return func(c echo.Context) error {
		here, region := c.Request().URL.RequestURI(), c.Request().Header.Get(regionHeader)
		if region != "" {
			c.Response().Header().Set("Cache-Control", "no-store") // or Back might show the part for the whole
		}
		for { // each redirect within the page makes a move or sends a form, so they come to an end
			_, query, _ := strings.Cut(here, "?")
			reply, err := part.InView(s.db, func(v *tablebase.View) (part.Reply, error) {
				return ed.Answer(v, p, page.Visit{Query: query, Origin: s.origin(c), Region: region})
			})
			if err == nil {
				return s.sendPage(c, ed, p, here, reply)
			}
			to, isRedirect := errors.AsType[part.Redirect](err)
			if !isRedirect {
				return err
			}
			if !follows(c.Request(), string(to)) {
				return c.Redirect(http.StatusSeeOther, string(to))
			}
			here, _, _ = strings.Cut(string(to), "#")
			c.Response().Header().Set("Content-Location", here)
			c.Response().Header().Set("Cache-Control", "no-store")
		}
	}
}

// follows reports whether the script has asked us to follow a redirect, and it stays on the page.
func follows(r *http.Request, location string) bool {
	to, err := url.Parse(location)
	return r.Header.Get(followHeader) != "" && err == nil && to.Path == r.URL.Path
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
