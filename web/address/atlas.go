package address

import (
	"cmp"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Atlas is the address of the atlas, open at one number of pieces.
type Atlas struct {
	Lang     string
	Rule     game.Rule
	Pieces   int
	OneGroup bool // only shapes that are one group
}

// ParseAtlas reads the address.
func ParseAtlas(q Query) (Atlas, error) {
	const opening = 4 // the fewest pieces that make shapes worth a look
	rule, ruleErr := parsed(q, "rule", game.Misere, game.ParseRule)
	pieces, piecesErr := q.number("pieces", 0, game.TacTix.Start().Pieces(), opening)
	groups, groupsErr := q.number("groups", 1, 1, 0)
	return Atlas{Lang: q.lang, Rule: rule, Pieces: pieces, OneGroup: groups == 1}, cmp.Or(ruleErr, piecesErr, groupsErr)
}

func (a Atlas) String() string {
	l := to(a.Lang, "atlas").withInt("pieces", a.Pieces)
	if a.OneGroup {
		l = l.with("groups", "1")
	}
	return l.withRule(game.TacTix, a.Rule).String()
}
