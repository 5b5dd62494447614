package block

import (
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("proof", readProof) }

// proof is the cards of the proof, to browse.
type proof struct{ id string }

func readProof(f *fields) Block { return proof{f.id()} }

func (p proof) Draw(c part.Context, at address.Block) (part.Reply, error) {
	l, cards := c.L, reason.FourByFour.Cards()
	open, err := at.Item(len(cards))
	if err != nil {
		return part.Reply{}, err
	}
	lines := cards[open].Lines()
	view := templates.Proof{
		ID:    p.id,
		Shelf: templates.Shelf{Label: l.S("proof.cards")},
		Card:  part.CardFigure(l, cards[open]),
		Words: l.T("proof.lines", len(lines), cards[open].Number),
		Lines: part.Lines(l, lines),
	}
	for i, card := range cards {
		view.Shelf.Items = append(view.Shelf.Items, templates.ShelfItem{
			Link:  templates.Link{Label: l.Number(card.Number), To: at.WithItem(i).String(), Current: i == open},
			Board: &templates.Board{Position: card.Position, Use: templates.Thumbnail},
		})
	}
	return part.Show(view.Draw(l)), nil
}
