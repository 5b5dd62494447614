package templates

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// A Hypothesis is a claim as the menus show it, with what its test found.
type Hypothesis struct {
	study.Hypothesis
	Finding *study.Finding // nil before any test
	Problem data.Phrase
}

// HypothesisAt returns the address that tests a hypothesis.
func HypothesisAt(l *data.Language, h study.Hypothesis) Address {
	a := At(l, "hypothesis")
	for _, c := range h.If {
		a = a.With("if", c.String())
	}
	a = a.With("then", map[bool]string{true: "win", false: "loss"}[h.Win])
	if size := sizeName(h.Board.Size()); size != "4x4" {
		a = a.With("size", size)
	}
	if h.Rule != game.Misere {
		a = a.With("rule", h.Rule.String())
	}
	return a
}

func sizeName(rows, cols int) string { return fmt.Sprintf("%dx%d", rows, cols) }

// examples are to start from. Some are true and some are not, and the page does not tell which.
var examples = []study.Hypothesis{
	example(true, game.Misere, "isolated", "pieces:even"),
	example(true, game.Misere, "pieces:even"),
	example(true, game.Misere, "groups:1", "groups-straight", "not:pieces:1"),
	example(false, game.Misere, "groups-paired", "not:isolated"),
	example(false, game.Normal, "symmetric:half-turn"),
	example(false, game.Normal, "symmetric:left-right"),
	example(false, game.Misere, "row-nim-sum:0"),
}

func example(win bool, rule game.Rule, conditions ...string) study.Hypothesis {
	h := study.Hypothesis{Win: win, Rule: rule, Board: game.TacTix.Start()}
	for _, text := range conditions {
		c, err := study.ParseCondition(text)
		if err != nil {
			panic(err)
		}
		h.If = append(h.If, c)
	}
	return h
}

// rows returns the conditions, and room for one more.
func (h Hypothesis) rows() []*study.Condition {
	rows := make([]*study.Condition, min(max(len(h.If)+1, 2), study.MaxConditions))
	for i := range h.If {
		rows[i] = &h.If[i]
	}
	return rows
}

// counts returns the menu of numbers for a condition, which may bring a range of its own.
func counts(own *study.Condition) []string {
	const most = study.MaxSide * study.MaxSide
	menu := []string{"even", "odd"}
	for n := range most + 1 {
		menu = append(menu, strconv.Itoa(n))
	}
	for n := 2; n <= most/2; n++ {
		menu = append(menu, fmt.Sprintf("0-%d", n))
	}
	for n := 2; n <= most/2; n++ {
		menu = append(menu, fmt.Sprintf("%d-%d", n, most))
	}
	if own != nil && own.Count != "" && !slices.Contains(menu, own.Count) {
		menu = append(menu, own.Count)
	}
	return menu
}

func countWords(l *data.Language, count string) data.Phrase {
	switch from, to, ok := (study.Condition{Count: count}).Span(); {
	case !ok:
		return l.T("count." + count)
	case from == to:
		return l.T("count.exactly", from)
	case from == 0:
		return l.T("count.most", to)
	case to == study.MaxSide*study.MaxSide:
		return l.T("count.least", from)
	default:
		return l.T("count.between", from, to)
	}
}

func headWords(l *data.Language, c study.Condition) data.Phrase {
	name := strings.ReplaceAll(study.Properties[c.Property].Name, ":", "-")
	if c.Not {
		return l.T("negated." + name)
	}
	return l.T("property." + name)
}

func winnerWords(l *data.Language, win bool) data.Phrase {
	if win {
		return l.T("hypothesis.first")
	}
	return l.T("hypothesis.second")
}

// sentence puts a hypothesis with at least one condition into words.
func sentence(l *data.Language, h study.Hypothesis) data.Phrase {
	var all data.Phrase
	for _, c := range h.If {
		words := headWords(l, c)
		if c.Count != "" {
			words = l.T("hypothesis.counted", words, countWords(l, c.Count))
		}
		if !all.IsZero() {
			words = l.T("hypothesis.both", all, words)
		}
		all = words
	}
	return l.T("hypothesis.sentence", all, winnerWords(l, h.Win))
}
