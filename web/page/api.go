package page

import (
	"encoding/json"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/web/address"
)

// An Endpoint of the API reads a query and returns JSON.
type Endpoint func(*tablebase.View, address.Query) ([]byte, error)

// API has the endpoints, by their paths.
var API = map[string]Endpoint{"/api/v1/lookup": apiLookup, "/api/v1/hypothesis": apiHypothesis}

func apiLookup(v *tablebase.View, q address.Query) ([]byte, error) {
	a, err := address.ParseAPILookup(q)
	if err != nil {
		return nil, err
	}
	ranking, err := v.Rank(a.Position, a.Rule)
	if err != nil {
		return nil, err
	}
	return reason.JSON(v, ranking, a.Detail)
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
