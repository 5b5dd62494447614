package page

import (
	"net/http"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

func hypothesisPage(r request) (part.Reply, error) {
	l := r.L
	a, unread := address.ParseHypothesis(r.query)
	view := hypothesisForm(l, a.Hypothesis)
	for _, e := range study.Examples() {
		to := address.Hypothesis{Lang: l.Code, Hypothesis: e, AtFinding: true}
		example := templates.Example{Sentence: sentence(l, e), To: to.String()}
		if e.Rule != game.Misere {
			example.Rule = part.RuleName(l, e.Rule)
		}
		view.Examples = append(view.Examples, example)
	}
	switch {
	case a.Blank:
		return part.Show(view.Draw(l)), nil
	case unread != nil:
		view.Problem = problem.Words(l, unread)
		return part.Reply{Status: problem.Status(unread), Content: view.Draw(l)}, nil
	case a.FromForm && len(a.If) == 0:
		view.Problem = l.T("hypothesis.none")
		return part.Reply{Status: http.StatusBadRequest, Content: view.Draw(l)}, nil
	case a.FromForm:
		a.AtFinding = true
		return part.Reply{}, part.SeeOther(a)
	}
	found, err := a.Test(r.View)
	if err != nil {
		return part.Reply{}, err
	}
	view.Finding = finding(l, a.Hypothesis, found)
	view.Finding.Share = r.origin + a.String()
	return part.Show(view.Draw(l)), nil
}

func finding(l *data.Language, h study.Hypothesis, found study.Finding) *templates.Finding {
	f := &templates.Finding{Intro: l.S("finding.wins"), Rule: part.RuleName(l, h.Rule)}
	if len(h.If) > 0 {
		f.Sentence = sentence(l, h)
	}
	switch {
	case found.Matching == 0:
		f.Words = l.T("finding.nothing", len(h.If))
	case found.Failing == 0:
		f.Words, f.True = l.T("finding.true", found.Matching), true
	case found.Failing == found.Matching:
		f.Words = l.T("finding.never", found.Matching)
	default:
		f.Words = l.T("finding.false", found.Failing, found.Matching)
	}
	if h.Win {
		f.Intro = l.S("finding.loses")
	}
	for _, p := range found.Counterexamples {
		// The pupil gets the side that the hypothesis says will win.
		g := play.Game{Start: p, Rule: h.Rule, Opponent: play.Expert, ComputerFirst: !h.Win}
		board := templates.BoardLink{Position: p, To: part.PlayLink(l, g), Caption: l.S("finding.play")}
		f.Counterexamples = append(f.Counterexamples, board)
	}
	return f
}
