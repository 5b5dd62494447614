package takehome

import (
	"fmt"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/part"
)

// A mould is markup of the site's own, which the script copies and fills with any position.

// addStages adds a mould for each use of each board, and of heaps in one column and in two.
// They are full, and script/ui/file/stage.js takes away what a position lacks.
func (b *builder) addStages(items map[string]any) error {
	const narrow = 0x7777 // the largest heaps that stand in one column
	for _, top := range tops() {
		starts := map[string]game.Position{"narrow": top}
		if top.Kind() != game.TacTix {
			starts = map[string]game.Position{"narrow": top.WithBits(narrow), "wide": top}
		}
		f := part.FieldOf(top, game.Misere)
		for width, p := range starts {
			for _, board := range []templates.Board{
				part.BoardForScript(p, "#"), part.BoardToEdit(p), {Position: p, Use: templates.Thumbnail},
			} {
				markup, err := templates.Freeze(board.Draw(b.edition.Language))
				if err != nil {
					return err
				}
				items[fmt.Sprintf("stage:%v?%dx%d %s %s", top.Kind(), f.Rows, f.Cols, width, board.Use)] = markup
			}
		}
	}
	return nil
}

// lookupExamples are texts that bring out each form of the page. An open position has winning and losing moves.
var lookupExamples = map[game.Kind]map[string]string{
	game.TacTix: {"open": "111", "over": "0", "unread": "?"},
	game.Nim:    {"open": "3", "over": "0", "unread": "?"},
	game.Queen:  {"open": "3,0", "over": "0,0", "unread": "?"},
}

// addLookups adds a mould for each form of the lookup, which script/ui/file/lookup.js fills.
func (b *builder) addLookups(items map[string]any) error {
	for kind, examples := range lookupExamples {
		for form, text := range examples {
			for _, rule := range []game.Rule{game.Misere, game.Normal} {
				markup, err := b.lookupMould(fmt.Sprintf("?game=%v&rule=%v&pos=%s", kind, rule, text))
				if err != nil {
					return err
				}
				items[fmt.Sprintf("lookup:%v?%v %s", kind, rule, form)] = markup
			}
		}
	}
	return nil
}

func (b *builder) lookupMould(query string) (string, error) {
	p := &loosePage{address: b.home + lookup}
	content, _, err := b.draw(p.address+query, "")
	if err != nil {
		return "", err
	}
	content.Find(".unscripted, li + li").Remove()
	content.Find(".turn a").Contents().Unwrap()
	content.Find(".news").Contents().Not(".tag").Remove() // the coach says the rest
	content.Find(".board, .heaps").Empty()
	b.cutLoose(p, content)
	for i, v := range p.wanted { // the lookup's variants are queries
		link := content.Find(`[data-variant="` + strconv.Itoa(i) + `"]`)
		link.SetAttr("href", b.anchor(v.address, "")).SetAttr("data-variant", v.state())
	}
	return content.Html()
}
