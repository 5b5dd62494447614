package web

import (
	"bytes"
	"context"
	"strconv"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// title returns the title of a page, for its window.
func title(l *data.Language, words any) string { return l.S("site.title", words) }

// frame fills what stands around a page's content.
func (s *Site) frame(c echo.Context, l *data.Language, name, here string, reply part.Reply) templates.Page {
	frame := templates.Page{
		Title: reply.Title, About: reply.About, Home: address.Of(l.Code, ""), Origin: s.origin(c),
		StyleURL: s.assets.style.path, ScriptURL: s.assets.script.path, IconURL: s.assets.icon.path,
	}
	if frame.Title == "" {
		frame.Title = title(l, l.T(name+".title"))
	}
	if frame.About == "" && name != "" {
		frame.About = l.S(name + ".about")
	}
	for _, p := range pages() {
		link := templates.Link{Label: l.S(p.name + ".title"), To: address.Of(l.Code, p.name), Current: p.name == name}
		if p.name == "teachers" {
			frame.Teachers = link
		}
		switch p.menu {
		case topMenu:
			frame.Menu = append(frame.Menu, link)
		case footMenu:
			frame.More = append(frame.More, link)
		}
	}
	here = strings.TrimPrefix(here, frame.Home)
	if reply.Anchor != "" {
		here += "#" + reply.Anchor
	}
	for _, other := range s.languagesFrom(l) {
		frame.Languages = append(frame.Languages, templates.Translation{
			Code: other.Code, Dir: other.Dir, Name: other.S("language.name"), To: address.Of(other.Code, here),
		})
	}
	return frame
}

// languagesFrom returns every language, that one first.
func (s *Site) languagesFrom(first *data.Language) []*data.Language {
	languages := []*data.Language{first}
	for _, l := range s.languages {
		if l != first {
			languages = append(languages, l)
		}
	}
	return languages
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// sendPage draws the whole page before it sends any, so that a failure is an
// error page, and not half of this one.
func (s *Site) sendPage(c echo.Context, l *data.Language, name, here string, reply part.Reply) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := s.frame(c, l, name, here, reply).Draw(l, reply.Content).Render(context.Background(), buffer); err != nil {
		return err
	}
	return send(c, reply.Status, "text/html; charset=utf-8", buffer.Bytes())
}

// send states the length, which spares the response being sent in chunks.
func send(c echo.Context, status int, contentType string, body []byte) error {
	c.Response().Header().Set("Content-Length", strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}
