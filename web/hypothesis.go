package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

func hypothesisPage(r *request) (templ.Component, error) {
	r.name("hypothesis")
	fromMenus := r.Has("do")
	if fromMenus {
		r.Values["if"] = r.menus()
	}
	var page templates.Hypothesis
	var err error
	switch page.Hypothesis, err = r.hypothesis(); {
	case !r.Has("if") && !r.Has("then"): // nothing is claimed yet
	case err != nil:
		page.Problem = r.explain(err)
	case fromMenus:
		to := templates.HypothesisAt(r.L, page.Hypothesis)
		to.Anchor = "finding"
		return nil, redirect(to)
	default:
		finding, err := page.Test(r.view)
		if err != nil {
			return nil, err
		}
		page.Finding = &finding
	}
	return page.Draw(r.L, r.Origin), nil
}

// menus returns the conditions that the form's pairs of menus make.
func (q query) menus() (conditions []string) {
	for i, head := range q.Values["c"] {
		if _, err := study.ParseCondition(head); err != nil && head != "" && i < len(q.Values["n"]) {
			head += ":" + q.Values["n"][i] // it takes a number
		}
		conditions = append(conditions, head)
	}
	return slices.DeleteFunc(conditions, func(text string) bool { return text == "" })
}

// hypothesis returns as much of a hypothesis as can be read, and the first error.
func (q query) hypothesis() (h study.Hypothesis, first error) {
	for i, text := range q.Values["if"] {
		if i == study.MaxConditions {
			first = errManyConditions
			break
		}
		c, err := study.ParseCondition(text)
		if first = cmp.Or(first, err); err == nil {
			h.If = append(h.If, c)
		}
	}
	var thenErr, ruleErr, sizeErr error
	if h.Win = q.Get("then") != "loss"; h.Win && q.Get("then") != "win" {
		thenErr = valueError{"then", q.Get("then")}
	}
	h.Rule, ruleErr = q.rule(game.Misere)
	h.Board, sizeErr = q.fullBoard("size", study.MaxSide)
	return h, cmp.Or(first, thenErr, ruleErr, sizeErr)
}

// fullBoard returns a parameter that is a size, such as 3x4; 4×4 if it is absent or wrong.
func (q query) fullBoard(name string, most int) (game.Position, error) {
	p, err := q.position(name, game.TacTix)
	rows, cols := p.Size()
	if text := q.Get(name); text != "" && (err != nil || max(rows, cols) > most || text != fmt.Sprintf("%dx%d", rows, cols)) {
		return game.TacTix.Start(), valueError{name, text}
	}
	return p, nil
}

func apiHypothesis(r *request) ([]byte, error) {
	h, err := r.hypothesis()
	if err != nil {
		return nil, err
	}
	finding, err := h.Test(r.view)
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
