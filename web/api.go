package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/refusal"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

// serveAPI serves an endpoint to any origin.
func (s *Site) serveAPI(handle page.Endpoint) echo.HandlerFunc {
	return func(c echo.Context) error {
		query, err := address.ParseQuery("", c.QueryString())
		if err != nil {
			return err
		}
		body, err := part.InView(s.db, func(v *tablebase.View) ([]byte, error) { return handle(v, query) })
		if err != nil {
			return err
		}
		allowAnyOrigin(c)
		return send(c, http.StatusOK, echo.MIMEApplicationJSON, append(body, '\n'))
	}
}

func allowAnyOrigin(c echo.Context) { c.Response().Header().Set("Access-Control-Allow-Origin", "*") }

func preflight(c echo.Context) error {
	allowAnyOrigin(c)
	c.Response().Header().Set("Access-Control-Allow-Headers", "*")
	return c.NoContent(http.StatusNoContent)
}

func failAPI(c echo.Context, err error) error {
	allowAnyOrigin(c)
	return c.JSON(problem.Status(err), map[string]refusal.Report{"error": problem.Report(err)})
}
