package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"

	"github.com/tactix-game/tactix/data"
)

//go:embed static
var static embed.FS

// An asset's address holds a digest of its contents, so it may be cached for ever.
type asset struct {
	path, contentType string
	contents          []byte
}

type assets struct{ style, script, icon asset }

// loadAssets joins the style sheets into one and the scripts into one, because
// each request costs a slow connection more than its bytes do.
func loadAssets(languages []*data.Language) (assets, error) {
	style, styleErr := styleSheet(languages)
	script, scriptErr := scriptOf("site")
	icon, iconErr := join("static/icon.svg")
	return assets{
		style:  newAsset(".css", "text/css; charset=utf-8", style),
		script: newAsset(".js", "text/javascript; charset=utf-8", script),
		icon:   newAsset(".svg", "image/svg+xml", icon),
	}, errors.Join(styleErr, scriptErr, iconErr)
}

// scriptOf returns the script of the "site", or of the take-home "file".
func scriptOf(folder string) ([]byte, error) {
	const edition = 2020 // of JavaScript: all our browsers read it
	script, err := join("static/js/shared/*.js", "static/js/"+folder+"/*.js")
	if err != nil {
		return nil, err
	}
	return minified(&js.Minifier{Version: edition}, script)
}

func minified(m minify.Minifier, source []byte) ([]byte, error) {
	var out bytes.Buffer
	err := m.Minify(minify.New(), &out, bytes.NewReader(source), nil)
	return out.Bytes(), err
}

func styleSheet(languages []*data.Language) ([]byte, error) {
	style, err := join("static/css/*.css")
	if err != nil {
		return nil, err
	}
	for _, l := range languages {
		style = fmt.Appendf(style, "[lang=%q] { --list-style: %s; }\n", l.Code, l.S("language.list-style"))
	}
	return minified(&css.Minifier{}, style)
}

func newAsset(extension, contentType string, contents []byte) asset {
	digest := sha256.Sum256(contents)
	return asset{fmt.Sprintf("/static/%x%s", digest[:6], extension), contentType, contents}
}

// join returns the files that match each pattern, in the order of their names.
func join(patterns ...string) (all []byte, err error) {
	for _, pattern := range patterns {
		names, err := fs.Glob(static, pattern)
		if len(names) == 0 {
			return nil, errors.Join(err, fmt.Errorf("no file matches %s", pattern))
		}
		for _, name := range names {
			contents, err := static.ReadFile(name)
			if err != nil {
				return nil, err
			}
			all = append(all, contents...)
		}
	}
	return all, nil
}

func (a asset) serve(c echo.Context) error {
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	return c.Blob(http.StatusOK, a.contentType, a.contents)
}
