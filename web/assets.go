package web

import (
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"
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
func loadAssets() (a assets, err error) {
	var errs [3]error
	a.style, errs[0] = newAsset("text/css; charset=utf-8", "static/css/*.css")
	a.script, errs[1] = newAsset("text/javascript; charset=utf-8", "static/js/*.js")
	a.icon, errs[2] = newAsset("image/svg+xml", "static/icon.svg")
	return a, errors.Join(errs[:]...)
}

func newAsset(contentType, pattern string) (asset, error) {
	contents, err := join(pattern)
	digest := sha256.Sum256(contents)
	return asset{fmt.Sprintf("/static/%x%s", digest[:6], path.Ext(pattern)), contentType, contents}, err
}

// join returns the files that match, in the order of their names.
func join(pattern string) ([]byte, error) {
	names, err := fs.Glob(static, pattern)
	if len(names) == 0 {
		return nil, errors.Join(err, fmt.Errorf("no file matches %s", pattern))
	}
	var all []byte
	for _, name := range names {
		contents, err := static.ReadFile(name)
		if err != nil {
			return nil, err
		}
		all = append(all, contents...)
	}
	return all, nil
}

func (a asset) serve(c echo.Context) error {
	c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	return c.Blob(http.StatusOK, a.contentType, a.contents)
}
