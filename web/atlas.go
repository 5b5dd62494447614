package web

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
)

func atlasPage(r *request) (templ.Component, error) {
	r.name("atlas")
	const opening = 4 // the fewest pieces that make shapes worth a look
	rule, ruleErr := r.rule(game.Misere)
	pieces, piecesErr := r.number("pieces", 0, game.TacTix.Start().Pieces(), opening)
	groups, groupsErr := r.number("groups", 1, 1, 0)
	if err := cmp.Or(ruleErr, piecesErr, groupsErr); err != nil {
		return nil, err
	}
	atlas, err := r.site.atlases[rule]()
	return templates.Atlas{Atlas: atlas, Pieces: pieces, Single: groups == 1}.Draw(r.L), err
}
