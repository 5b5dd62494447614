package web

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/refusal"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/problem"
)

// An endpoint reads a query and returns JSON.
type endpoint func(*tablebase.View, address.Query) ([]byte, error)

// serveAPI serves an endpoint to any origin.
func (s *Site) serveAPI(handle endpoint) echo.HandlerFunc {
	return func(c echo.Context) error {
		query, err := address.ParseQuery("", c.QueryString())
		if err != nil {
			return err
		}
		body, err := inView(s.db, func(v *tablebase.View) ([]byte, error) { return handle(v, query) })
		if err != nil {
			return err
		}
		allowAnyOrigin(c)
		return send(c, http.StatusOK, echo.MIMEApplicationJSON, append(body, '\n'))
	}
}

func apiLookup(v *tablebase.View, q address.Query) ([]byte, error) {
	a, err := address.ParseAPILookup(q)
	if err != nil {
		return nil, err
	}
	ranking, err := v.Rank(a.Position, a.Rule)
	if err != nil {
		return nil, err
	}
	if !a.Why {
		return ranking.MarshalJSON()
	}
	why, err := reason.Explain(v, ranking)
	if err != nil {
		return nil, err
	}
	return reason.JSON(ranking, why)
}

func apiHypothesis(v *tablebase.View, q address.Query) ([]byte, error) {
	a, err := address.ParseHypothesis(q)
	if err != nil {
		return nil, err
	}
	finding, err := a.Test(v)
	if err != nil {
		return nil, err
	}
	boards := make([]string, len(finding.Counterexamples))
	for i, p := range finding.Counterexamples {
		boards[i] = p.String()
	}
	return json.Marshal(struct {
		Matching        int      `json:"matching"`
		Failing         int      `json:"failing"`
		Counterexamples []string `json:"counterexamples"`
	}{finding.Matching, finding.Failing, boards})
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
