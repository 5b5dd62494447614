package web

import (
	"fmt"
	"maps"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/script"
	"github.com/tactix-game/tactix/web/static"
)

const javaScript = "text/javascript; charset=utf-8"

// An asset's address holds a digest of its contents, so it may be cached for ever.
type asset struct {
	path string
	fixed
}

type assets struct {
	style, icon asset
	scripts     map[string]asset // by the code of a language, whose words are in them
}

func newAssets(editions []*page.Edition) assets {
	style := []byte(static.Style)
	scripts := map[string]asset{}
	for _, l := range editions {
		scripts[l.Code] = newAsset(".js", javaScript, []byte(script.Site(l)))
		style = fmt.Appendf(style, "[lang=%q]{--list-style:%s}", l.Code, l.S("language.list-style"))
	}
	return assets{
		style:   newAsset(".css", "text/css; charset=utf-8", style),
		scripts: scripts,
		icon:    newAsset(".svg", "image/svg+xml", []byte(static.Icon)),
	}
}

func (a assets) all() []asset {
	return slices.AppendSeq([]asset{a.style, a.icon}, maps.Values(a.scripts))
}

func newAsset(extension, contentType string, contents []byte) asset {
	body := newFixed(contentType, contents)
	return asset{"/static/" + body.digest + extension, body}
}

func (a asset) serve(c echo.Context) error {
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	return a.send(c)
}
