package templates

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
)

// A Lookup is a position with all that is known about it.
type Lookup struct {
	tablebase.Ranking
	Line     []tablebase.Move
	Unsolved data.Phrase // why there is no verdict
	Text     string      // in the field
	Problem  data.Phrase // with that text
	MaxSide  [2]int      // of the solved boards, by rule
	Origin   string      // for the link to share
}

var rules = []game.Rule{game.Misere, game.Normal}

func games(l *data.Language, page Address, current game.Kind) (choices []choice) {
	for _, kind := range []game.Kind{game.TacTix, game.Nim, game.Queen} {
		choices = append(choices, choice{l.T("game." + kind.String()), page.With("game", kind.String()), kind == current})
	}
	return choices
}

func (k Lookup) link(l *data.Language, p game.Position) Address {
	return At(l, "lookup").WithPosition(p, k.Rule)
}

// ruleChoices offers the rules under which boards of that size are solved.
func ruleChoices(l *data.Language, page Address, p game.Position, current game.Rule, maxSide [2]int) (choices []choice) {
	for _, rule := range rules {
		if rows, cols := p.Size(); rule == current || max(rows, cols) <= maxSide[rule] {
			choices = append(choices, choice{l.T("rule." + rule.String()), page.WithPosition(p, rule), rule == current})
		}
	}
	return choices
}

func (k Lookup) tools(l *data.Language) []choice {
	p := k.Position
	return []choice{
		{label: l.T("lookup.fill"), to: k.link(l, p.WithBits(^uint64(0)))},
		{label: l.T("lookup.clear"), to: k.link(l, p.WithBits(0))},
		{label: l.T("lookup.turn"), to: k.link(l, p.Transform(game.QuarterTurn))},
		{label: l.T("lookup.flip"), to: k.link(l, p.Transform(game.LeftRight))},
	}
}

func (k Lookup) board() board {
	b := board{position: k.Position, use: editing}
	if k.Position.Kind() != game.TacTix {
		b.use = picture
	}
	if len(k.Winning()) > 0 {
		b.marked = k.Moves[0].Taken()
	}
	return b
}

// replay returns the best line as a game for two, rewound to its start.
func (k Lookup) replay(l *data.Language) Address {
	a := At(l, "play").WithPosition(k.Position, k.Rule).With("opponent", string(play.Human))
	for _, m := range k.Line {
		a = a.With("move", m.String())
	}
	return a.WithInt("at", 0)
}

// playExpert returns the address of a game against Expert.
func playExpert(l *data.Language, p game.Position, rule game.Rule) Address {
	return At(l, "play").WithPosition(p, rule).With("opponent", string(play.Expert))
}

func outcome(l *data.Language, v tablebase.Value) data.Phrase {
	switch {
	case v.MovesLeft == tablebase.Unknown:
		return l.T("outcome." + v.Result())
	case v.Win:
		return l.T("outcome.winin", v.MovesLeft)
	}
	return l.T("outcome.lossin", v.MovesLeft)
}
