package web

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase/notation"
)

// An endpoint reads a request and returns JSON.
type endpoint func(*request) ([]byte, error)

// api serves an endpoint to any origin.
func (s *Site) api(handle endpoint) echo.HandlerFunc {
	return func(c echo.Context) error {
		body, err := answer(&request{site: s, echo: c}, handle)
		if err != nil {
			return err
		}
		allowAnyOrigin(c)
		return send(c, http.StatusOK, echo.MIMEApplicationJSON, append(body, '\n'))
	}
}

func apiLookup(r *request) ([]byte, error) {
	kind, rule, gameErr := r.gameAndRule()
	p, err := notation.Parse(kind, r.Get("pos"))
	if err := cmp.Or(gameErr, err); err != nil {
		return nil, err
	}
	ranking, err := r.view.Rank(p, rule)
	if err != nil {
		return nil, err
	}
	return ranking.MarshalJSON()
}

func allowAnyOrigin(c echo.Context) { c.Response().Header().Set("Access-Control-Allow-Origin", "*") }

func preflight(c echo.Context) error {
	allowAnyOrigin(c)
	c.Response().Header().Set("Access-Control-Allow-Headers", "*")
	return c.NoContent(http.StatusNoContent)
}

// An ErrorReport is an error as JSON.
type ErrorReport struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// APIError returns the status and the report with which the API answers an error.
func APIError(err error) (status int, report ErrorReport) {
	c := causeOf(err)
	// What only the operator should see, such as a path, is left to the log.
	message, ok := map[string]string{
		"table_missing": err.Error() + ", then restart",
		"damaged":       `the tablebase is damaged: make it anew with "tactix generate --force", then restart`,
		"internal":      "the server failed; its log says why",
		"not_found":     "the API has no such route",
		"bad_method":    "the API takes only GET",
	}[c.code]
	if !ok {
		message = err.Error()
	}
	return c.status, ErrorReport{c.code, message}
}

func failAPI(c echo.Context, err error) error {
	allowAnyOrigin(c)
	status, report := APIError(err)
	return c.JSON(status, map[string]ErrorReport{"error": report})
}
