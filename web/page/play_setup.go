package page

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

// setupForm fills the play page's form for another game.
func setupForm(r request, a address.Play, form string) templates.Setup {
	l, s := r.L, a.Setup
	view := templates.Setup{
		Open:  s.Open || s.Err != nil,
		Form:  form,
		Games: optionsOf(l, "game.", kinds, s.Kind),
		Size:  *sizeMenus(r.Context, s.Size, game.Misere),
		Board: templates.PositionField{
			Label: l.S("setup.text"), Example: "1100/0110/0011", Text: s.Board.Text, Enter: templates.SendsOrNewRow,
		},
		Heaps: templates.PositionField{
			Label: l.S("setup.heaps"), Example: "3,5", Text: s.Heaps.Text, Enter: templates.Sends,
		},
		BoardRules: optionsOf(l, "rule.", rules, s.Board.Rule),
		HeapsRules: optionsOf(l, "rule.", rules, s.Heaps.Rule),
		HeapsNote:  l.T("setup.heaps-note", game.MaxHeaps, game.MaxHeap),
		First: []templates.Option{
			{Value: "me", Label: l.S("player.you"), Selected: !s.ComputerFirst},
			{Value: "computer", Label: l.S("player.computer"), Selected: s.ComputerFirst},
		},
	}
	if a.Opponent == play.Human {
		view.First = []templates.Option{{Value: "me", Label: l.S("player.first")}}
	}
	for _, kind := range kinds {
		start, rule := kind.Start(), kind.DefaultRule()
		if kind == a.Start.Kind() {
			start, rule = a.Start, a.Rule
		}
		view.Editors = append(view.Editors, templates.EditorLink{Game: kind.String(), To: part.LookupLink(l, start, rule)})
	}
	field := &view.Heaps
	if s.Kind == game.TacTix {
		field = &view.Board
	}
	field.Problem, field.Focus = problem.Words(l, s.Err), s.Sent
	return view
}
