package block

import (
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("guess", readGuess) }

// A guess is a question, and a reply to each answer.
type guess struct{ view templates.Guess }

func readGuess(f *fields) Block {
	f.need("text")
	view := templates.Guess{Text: f.paragraphs("text")}
	for _, g := range f.split("choice") {
		g.need("reply")
		view.Choices = append(view.Choices, templates.Choice{Text: g.one("choice").HTML.Inline(), Reply: g.paragraphs("reply")})
	}
	return guess{view}
}

func (g guess) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	return part.Show(g.view.Draw(c.L)), nil
}
