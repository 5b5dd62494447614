package web

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
)

// A page reads a request and returns its content, or an error, which may be a redirect.
type page func(*request) (templ.Component, error)

// A request is a visit to a page or the API, with one view of the tablebase.
type request struct {
	templates.Page // the frame, for the page to give a title
	query
	site   *Site
	echo   echo.Context
	view   *tablebase.View
	status int
}

// A redirect is the error that sends the visitor on to another state of a page.
type redirect templates.Address

func (r redirect) Error() string { return "see " + templates.Address(r).String() }

func (s *Site) page(l *data.Language, draw page) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := s.newRequest(c, l)
		content, err := answer(r, draw)
		if to, ok := errors.AsType[redirect](err); ok {
			return c.Redirect(http.StatusSeeOther, templates.Address(to).String())
		} else if err != nil {
			return err
		}
		return r.render(content)
	}
}

func (s *Site) newRequest(c echo.Context, l *data.Language) *request {
	r := &request{site: s, echo: c, status: http.StatusOK}
	r.Page = templates.Page{
		L: l, Other: s.languages[0], Origin: s.origin(c),
		Here:  templates.Address{Path: strings.TrimPrefix(c.Request().URL.Path, "/"+l.Code), Query: c.QueryString()},
		Style: s.assets.style.path, Code: s.assets.script.path, Icon: s.assets.icon.path,
	}
	if l == r.Other {
		r.Other = s.languages[1]
	}
	return r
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

// answer reads the query and runs a handler inside a view. Nothing is sent
// until the view has ended well.
func answer[T any](r *request, handle func(*request) (T, error)) (result T, err error) {
	if r.query, err = parseQuery(r.echo.QueryString()); err != nil {
		return result, err
	}
	err = r.site.db.View(func(v *tablebase.View) (err error) {
		r.view = v
		result, err = handle(r)
		return err
	})
	return result, err
}

// name gives the page the title and description of a section of the site.
func (r *request) name(section string) {
	r.Title, r.About = r.L.S("site.title", r.L.T(section+".title")), r.L.S(section+".about")
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// render draws the whole page before it sends any, so that a failure is an
// error page, and not half of this one.
func (r *request) render(content templ.Component) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := templates.Layout(r.Page, content).Render(context.Background(), buffer); err != nil {
		return err
	}
	return send(r.echo, r.status, "text/html; charset=utf-8", buffer.Bytes())
}

// send states the length, which spares the response being sent in chunks.
func send(c echo.Context, status int, contentType string, body []byte) error {
	c.Response().Header().Set("Content-Length", strconv.Itoa(len(body)))
	return c.Blob(status, contentType, body)
}
