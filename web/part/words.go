package part

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/web/address"
)

// RuleName returns what a pupil calls a rule.
func RuleName(l *data.Language, rule game.Rule) string { return l.S("rule." + rule.String()) }

func playerName(l *data.Language, seat play.Seat) string { return l.S("player." + string(seat)) }

// Taken puts a move into words, as an argument for a message. On a board, its
// notation is clear enough.
func Taken(l *data.Language, m game.Move) any {
	counts := m.Taken().Heaps()
	if len(counts) == 0 {
		return m
	}
	// Not by number: the numbers under the heaps are their sizes.
	nth := func(i int) data.Phrase { return l.T("nth." + [...]string{"first", "second", "third", "fourth"}[i]) }
	n := slices.Max(counts)
	switch {
	case m.Taken().Pieces() == n && m.Taken().Kind() == game.Queen && len(counts) == 2:
		// Her heaps may lie one above the other.
		return l.T([]string{"took.across", "took.down"}[slices.Index(counts, n)], n)
	case m.Taken().Pieces() == n:
		return l.T("took.heap", n, nth(slices.Index(counts, n)))
	case len(counts) == 2:
		return l.T("took.both", n)
	}
	return l.T("took.most", n, nth(slices.Index(counts, 0)))
}

// Outcome puts a value into words.
func Outcome(l *data.Language, v tablebase.Value) string {
	switch {
	case v.MovesLeft == tablebase.Unknown:
		return l.S("outcome." + v.Result())
	case v.Win:
		return l.S("outcome.win-in", v.MovesLeft)
	}
	return l.S("outcome.loss-in", v.MovesLeft)
}

// LookupLink returns the address at which a position is looked up.
func LookupLink(l *data.Language, p game.Position, rule game.Rule) string {
	return address.Lookup{Lang: l.Code, Position: p, Rule: rule}.String()
}

// PlayLink returns the address of a game on the play page.
func PlayLink(l *data.Language, g play.Game) string { return address.NewPlay(l.Code, g).String() }
