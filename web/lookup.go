package web

import (
	"cmp"
	"strconv"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
)

func lookupPage(r *request) (templ.Component, error) {
	r.name("lookup")
	kind, rule, err := r.gameAndRule()
	if err != nil {
		return nil, err
	}
	k := templates.Lookup{Origin: r.Origin, MaxSide: r.site.maxSide}
	p, err := r.position("pos", kind)
	if r.Has("was") { // typed into the form, where nothing does not mean the usual start
		p, err = notation.Parse(kind, r.Get("pos"))
	}
	if err == nil && r.Get("do") == "edit" {
		if p, err = r.edit(p); err != nil {
			return nil, err
		}
	}
	switch {
	case err != nil:
		k.Text, k.Problem = r.Get("pos"), r.explain(err)
		k.Position, _ = r.position("was", kind) // at worst the usual start
		k.Rule = rule
		return k.Draw(r.L), nil
	case r.Has("was") || r.Has("do"):
		return nil, redirect(templates.At(r.L, "lookup").WithPosition(p, rule))
	}
	k.Text = p.String()
	if k.Ranking, err = r.view.Rank(p, rule); err == nil {
		k.Line, err = play.BestLine(r.view, k.Ranking)
	}
	if err != nil && !ours(err) {
		k.Position, k.Rule, k.Unsolved, err = p, rule, r.explain(err), nil
	}
	return k.Draw(r.L), err
}

// edit returns the position that the editor's form makes of the one that it showed.
func (q query) edit(shown game.Position) (game.Position, error) {
	if shown.Kind() != game.TacTix {
		return q.heaps(shown.Kind())
	}
	const all = ^uint64(0)
	squares, squaresErr := q.squares()
	drawn, err := game.NewBoard(game.MaxSide, game.MaxSide, squares...)
	board, sizeErr := q.size(shown)
	if drawn.Bits() == shown.WithBits(all).Bits() {
		return board.WithBits(all), sizeErr // a full board stays full as it grows
	}
	return board.WithBits(drawn.Bits()), cmp.Or(squaresErr, sizeErr, err)
}

func (q query) heaps(kind game.Kind) (game.Position, error) {
	var sizes []int
	for i := range game.MaxHeaps {
		n, err := q.number("heap"+strconv.Itoa(i+1), 0, game.MaxHeap, -1)
		if err != nil {
			return game.Position{}, err
		}
		if n >= 0 || i < kind.MinHeaps() {
			sizes = append(sizes, max(n, 0))
		}
	}
	return game.NewHeaps(kind, sizes...)
}
