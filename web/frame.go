package web

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/diagram"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
)

// frame returns what stands around a page's content.
func (s *Site) frame(c echo.Context, ed *page.Edition, p page.Page, here string, reply part.Reply) templates.Page {
	frame := templates.Page{
		Title: reply.Title, About: reply.About, Origin: s.origin(c), Bare: reply.Bare,
		Home:     address.Of(ed.Code, ""),
		Teachers: templates.Link{Label: ed.S("teachers.title"), To: address.Of(ed.Code, "teachers")},
		StyleURL: s.assets.style.path, ScriptURL: s.assets.scripts[ed.Code].path, IconURL: s.assets.icon.path,
		ManifestURL: address.Of(ed.Code, manifestName), PhoneIconURL: iconPath(appleIcon),
	}
	frame.Menu, frame.More = ed.Menus(p)
	board := cmp.Or(reply.Picture, game.TacTix.Start())
	frame.Picture, frame.PictureSide = address.Diagram{Format: "png", Position: board}.String(), diagram.Side
	here = strings.TrimPrefix(here, address.Of(ed.Code, ""))
	if reply.Anchor != "" {
		here += "#" + reply.Anchor
	}
	for _, other := range ed.Languages() {
		frame.Languages = append(frame.Languages, templates.Translation{
			Code: other.Code, Dir: other.Dir, Name: other.S("language.name"), To: address.Of(other.Code, here),
		})
	}
	return frame
}

// sendPage draws the whole page before it sends any, so that a failure is an
// error page, and not half of this one.
func (s *Site) sendPage(c echo.Context, ed *page.Edition, p page.Page, here string, reply part.Reply) error {
	if isTrial(c) {
		return c.NoContent(reply.Status)
	}
	if c.QueryString() != "" {
		c.Response().Header().Set("X-Robots-Tag", "noindex, nofollow")
	}
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	whole := s.frame(c, ed, p, here, reply).Draw(ed.Language, reply.Content)
	if err := whole.Render(context.Background(), buffer); err != nil {
		return err
	}
	return send(c, reply.Status, "text/html; charset=utf-8", buffer.Bytes())
}

// send states the length, which spares the response being sent in chunks.
func send(c echo.Context, status int, contentType string, body []byte) error {
	c.Response().Header().Set("Content-Length", strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}
