package web

import (
	"context"
	"net/http"
	"runtime"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/diagram"
)

// easels has room for each PNG that is being drawn. One takes as long as
// hundreds of moves, so a flood of them must leave half of the cores for play.
var easels = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))

// serveDiagram serves a board as a picture, in the format "svg" or "png".
func serveDiagram(format string) echo.HandlerFunc {
	return func(c echo.Context) error {
		query, err := address.ParseQuery("", c.QueryString())
		if err != nil {
			return err
		}
		a, err := address.ParseDiagram(query, format)
		if err != nil {
			return err
		}
		if isTrial(c) {
			return c.NoContent(http.StatusOK)
		}
		d := diagram.Diagram{Position: a.Position, Marked: a.Mark.Taken(), Groups: a.Groups}
		header := c.Response().Header()
		header.Set("Cache-Control", "public, max-age=604800")
		name := "tactix-" + strings.ReplaceAll(a.Position.String(), "/", "-") + "." + format
		header.Set("Content-Disposition", `inline; filename="`+name+`"`)
		if format == "svg" {
			return send(c, http.StatusOK, "image/svg+xml", d.SVG())
		}
		picture, err := onEasel(c.Request().Context(), d)
		if err != nil {
			return err
		}
		header.Del("Content-Security-Policy") // it would only break the browser's own picture viewer
		return send(c, http.StatusOK, "image/png", picture)
	}
}

// onEasel waits for its turn to draw, unless the visitor leaves first.
func onEasel(ctx context.Context, d diagram.Diagram) ([]byte, error) {
	select {
	case easels <- struct{}{}:
		defer func() { <-easels }()
		return d.PNG()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
