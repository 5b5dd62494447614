package page

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// hypothesisForm fills the menus, and shows room for one more condition.
func hypothesisForm(l *data.Language, h study.Hypothesis) templates.Hypothesis {
	view := templates.Hypothesis{
		Form: address.Of(l.Code, "hypothesis"),
		Winners: []templates.Option{
			{Value: "win", Label: winnerWords(l, true).String(), Selected: h.Win},
			{Value: "loss", Label: winnerWords(l, false).String(), Selected: !h.Win},
		},
		Rules:   optionsOf(l, "rule.", rules, h.Rule),
		Unusual: h.Rule != game.Misere || h.Board != game.TacTix.Start(),
	}
	for i := range study.MaxConditions {
		var head, count string
		if i < len(h.If) {
			head, count = h.If[i].Head(), h.If[i].Count
		}
		view.Conditions = append(view.Conditions, templates.ConditionMenus{
			Word:      l.S("hypothesis.and"),
			Blank:     head == "",
			Spare:     i > max(len(h.If), 1),
			Plain:     headOptions(l, false, head),
			Opposites: headOptions(l, true, head),
			Counts:    countOptions(l, cmp.Or(count, "even")),
		})
	}
	view.Conditions[0].Word = l.S("hypothesis.if")
	for rows := study.MaxSide; rows > 0; rows-- {
		for cols := study.MaxSide; cols > 0; cols-- {
			size := address.Size(rows, cols)
			view.Sizes = append(view.Sizes, templates.Option{
				Value: size, Label: l.S("site.size", rows, cols), Selected: size == address.Size(h.Board.Size()),
			})
		}
	}
	return view
}

func headOptions(l *data.Language, not bool, selected string) (options []templates.Option) {
	for i, property := range study.Properties {
		c := study.Condition{Not: not, Property: i}
		options = append(options, templates.Option{
			Value: c.Head(), Label: headWords(l, c).String(), Selected: c.Head() == selected, Counted: property.Counted,
		})
	}
	return options
}

const mostPieces = study.MaxSide * study.MaxSide

// countOptions returns the menu of numbers for a condition, which may bring a range of its own.
func countOptions(l *data.Language, selected string) (options []templates.Option) {
	counts := []string{"even", "odd"}
	for n := range mostPieces + 1 {
		counts = append(counts, strconv.Itoa(n))
	}
	for n := 2; n <= mostPieces/2; n++ {
		counts = append(counts, fmt.Sprintf("0-%d", n))
	}
	for n := 2; n <= mostPieces/2; n++ {
		counts = append(counts, fmt.Sprintf("%d-%d", n, mostPieces))
	}
	if !slices.Contains(counts, selected) {
		counts = append(counts, selected)
	}
	for _, count := range counts {
		label := countWords(l, count).String()
		options = append(options, templates.Option{Value: count, Label: label, Selected: count == selected})
	}
	return options
}

func countWords(l *data.Language, count string) data.Phrase {
	from, to, isSpan := study.Condition{Count: count}.Span()
	switch {
	case !isSpan:
		return l.T("count." + count)
	case from == to:
		return l.T("count.exactly", from)
	case from == 0:
		return l.T("count.most", to)
	case to == mostPieces:
		return l.T("count.least", from)
	}
	return l.T("count.between", from, to)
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
