package block

import (
	"fmt"

	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("guess", readGuess) }

// A guess is a question, and a reply to each answer. It may be one that has no right answer.
type guess struct{ view templates.Guess }

func readGuess(f *fields) Block {
	f.need("text")
	view := templates.Guess{Name: fmt.Sprint(f.lesson.Name, "/guess-", f.lesson.guesses), Text: f.paragraphs("text")}
	f.lesson.guesses++
	for _, g := range f.split("choice") {
		g.need("reply")
		right := word(g, "right", "no", "yes") == "yes"
		choice := templates.Choice{Text: g.one("choice").HTML.Inline(), Reply: g.paragraphs("reply"), Right: right}
		view.Choices = append(view.Choices, choice)
		view.Judged = view.Judged || right
	}
	return guess{view}
}

func (g guess) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	return part.Show(g.view.Draw(c.L)), nil
}
