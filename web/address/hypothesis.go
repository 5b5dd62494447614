package address

import (
	"cmp"
	"fmt"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// Hypothesis is the address of the hypothesis page, and the query of /api/v1/hypothesis.
type Hypothesis struct {
	Lang string
	study.Hypothesis
	AtFinding bool // it leads to what the test finds, below the form

	// These are read, but not printed.
	Blank    bool // nothing is claimed yet
	FromForm bool
}

// ParseHypothesis returns as much of a hypothesis as can be read, and the first error.
func ParseHypothesis(q Query) (Hypothesis, error) {
	a := Hypothesis{Lang: q.lang, FromForm: q.has("do")}
	a.Blank = !a.FromForm && !q.has("if") && !q.has("then")
	conditions := q.values["if"]
	if q.has("c") {
		conditions = q.menus()
	}
	var ifErr, thenErr, ruleErr, sizeErr error
	a.If, ifErr = parseConditions(conditions)
	then := q.get("then")
	a.Win = then != "loss"
	if then != "win" && then != "loss" {
		thenErr = ValueError{"then", then}
	}
	a.Rule, ruleErr = parsed(q, "rule", game.Misere, game.ParseRule)
	a.Board, sizeErr = q.fullBoard("size", study.MaxSide)
	return a, cmp.Or(ifErr, thenErr, ruleErr, sizeErr)
}

func parseConditions(texts []string) (conditions []study.Condition, first error) {
	for i, text := range texts {
		if i == study.MaxConditions {
			return conditions, study.ErrManyConditions
		}
		c, err := study.ParseCondition(text)
		if err == nil {
			conditions = append(conditions, c)
		}
		first = cmp.Or(first, err)
	}
	return conditions, first
}

// menus returns the conditions that the form's pairs of menus make.
func (q Query) menus() (conditions []string) {
	counts := q.values["n"]
	for i, head := range q.values["c"] {
		if head == "" {
			continue
		}
		if _, err := study.ParseCondition(head); err != nil && i < len(counts) {
			head += ":" + counts[i] // it takes a number
		}
		conditions = append(conditions, head)
	}
	return conditions
}

// fullBoard returns a parameter that is a size, such as 3x4; 4×4 if it is absent or wrong.
func (q Query) fullBoard(name string, most int) (game.Position, error) {
	text := q.get(name)
	p, err := q.position(name, game.TacTix)
	rows, cols := p.Size()
	if text != "" && (err != nil || max(rows, cols) > most || text != Size(rows, cols)) {
		return game.TacTix.Start(), ValueError{name, text}
	}
	return p, nil
}

// Size returns a board's size as an address gives it.
func Size(rows, cols int) string { return fmt.Sprintf("%dx%d", rows, cols) }

func (a Hypothesis) String() string {
	l := to(a.Lang, "hypothesis")
	for _, c := range a.If {
		l = l.with("if", c.String())
	}
	if a.Win {
		l = l.with("then", "win")
	} else {
		l = l.with("then", "loss")
	}
	if a.Board != game.TacTix.Start() {
		l = l.with("size", Size(a.Board.Size()))
	}
	if a.AtFinding {
		l = l.at("finding")
	}
	return l.withRule(game.TacTix, a.Rule).String()
}
