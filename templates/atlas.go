package templates

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// An Atlas is the atlas, open at one number of pieces.
type Atlas struct {
	study.Atlas
	Pieces int
	Single bool // only shapes that are one group
}

func (a Atlas) link(l *data.Language) Address {
	to := At(l, "atlas").WithInt("pieces", a.Pieces)
	if a.Single {
		to = to.With("groups", "1")
	}
	if a.Rule != game.Misere {
		to = to.With("rule", a.Rule.String())
	}
	return to
}

func (a Atlas) shapes() []game.Position {
	if !a.Single {
		return a.Classes[a.Pieces]
	}
	return slices.DeleteFunc(slices.Clone(a.Classes[a.Pieces]), func(p game.Position) bool { return len(p.Groups()) != 1 })
}

func (a Atlas) openAt(pieces int) Atlas {
	a.Pieces = pieces
	return a
}

func (a Atlas) filters(l *data.Language) []choice {
	all, single := a, a
	all.Single, single.Single = false, true
	return []choice{{l.T("atlas.all"), all.link(l), !a.Single}, {l.T("atlas.single"), single.link(l), a.Single}}
}

func (a Atlas) rules(l *data.Language) (choices []choice) {
	for _, rule := range rules {
		other := a
		other.Rule = rule
		choices = append(choices, choice{l.T("rule." + rule.String()), other.link(l), rule == a.Rule})
	}
	return choices
}

func (a Atlas) totals() (classes, positions int) {
	for n := range a.Classes {
		classes, positions = classes+len(a.Classes[n]), positions+a.Losses[n]
	}
	return classes, positions
}

// Sizes in a chart, in the units of its view box.
const (
	chartWidth = 320
	rowHeight  = 20
	barStart   = 28
	longestBar = 236
)

// barLength leaves even the smallest count that is not 0 a visible bar.
func barLength(count int, counts []int) int {
	return (count*longestBar + slices.Max(counts) - 1) / slices.Max(counts)
}
