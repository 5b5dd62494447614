package web

import (
	"errors"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

// fail answers a request whose handler returned an error.
func (s *Site) fail(err error, c echo.Context) {
	path := c.Request().URL.Path
	if c.Response().Committed || c.Request().Context().Err() != nil {
		return // the visitor has gone
	}
	if errors.Is(err, tablebase.ErrDamaged) {
		s.damaged.Store(true)
	}
	if problem.IsServerError(err) {
		s.opts.Log.Error("request failed", "path", path, "error", err)
	}
	c.Response().Header().Set("Cache-Control", "no-store")
	if strings.HasPrefix(path, "/api/") {
		_ = failAPI(c, err) // nobody is left to tell
		return
	}

	ed, here := s.preferred(c.Request()), "" // unless the other languages have such a page to link to
	for _, named := range s.editions {
		if strings.HasPrefix(path, address.Of(named.Code, "")) {
			ed, here = named, c.Request().URL.RequestURI()
		}
	}
	if errors.Is(err, address.ErrTooLong) {
		here = ""
	}
	l := ed.Language
	_ = s.sendPage(c, ed, page.Page{}, here, part.Reply{
		Status:  problem.Status(err),
		Title:   part.Title(l, l.T("error.title")),
		About:   problem.Words(l, err).String(),
		Content: templates.Error(l, problem.Words(l, err), address.Of(l.Code, ""), address.Of(l.Code, "play")),
	})
}
