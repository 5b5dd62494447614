package web

import (
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/web/static"
)

// An asset's address holds a digest of its contents, so it may be cached for ever.
type asset struct {
	path, contentType string
	contents          []byte
}

type assets struct{ style, script, icon asset }

func newAssets(languages []*data.Language) assets {
	style := []byte(static.Style)
	for _, l := range languages {
		style = fmt.Appendf(style, "[lang=%q]{--list-style:%s}", l.Code, l.S("language.list-style"))
	}
	return assets{
		style:  newAsset(".css", "text/css; charset=utf-8", style),
		script: newAsset(".js", "text/javascript; charset=utf-8", []byte(static.SiteScript)),
		icon:   newAsset(".svg", "image/svg+xml", []byte(static.Icon)),
	}
}

func newAsset(extension, contentType string, contents []byte) asset {
	digest := sha256.Sum256(contents)
	return asset{fmt.Sprintf("/static/%x%s", digest[:6], extension), contentType, contents}
}

func (a asset) serve(c echo.Context) error {
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	return c.Blob(http.StatusOK, a.contentType, a.contents)
}
