package block

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("game", readGame) }

// A freeGame is a game to play, with no question.
type freeGame struct {
	id     string
	text   data.HTML
	coach  templates.Coach
	preset play.Game
}

func readGame(f *fields) Block {
	kind, rule := f.gameAndRule()
	id := f.id()
	start := f.position
	if word(f, "only", "", "site") == "" {
		start = func(kind game.Kind) game.Position { return f.start(kind, id) }
	}
	return freeGame{id: id, text: f.paragraphs("text"), coach: f.coach(), preset: play.Game{
		Start:         start(kind),
		Rule:          rule,
		Opponent:      word(f, "opponent", play.Expert, play.Learner, play.Beginner, play.Human),
		ComputerFirst: word(f, "first", "me", "computer") == "computer",
	}}
}

func (g freeGame) Draw(c part.Context, at address.Block) (part.Reply, error) {
	switch start := g.preset.Start; {
	case c.Script != nil && !part.ScriptCanPlay(start):
		return part.Show(templates.GameElsewhere(c.L, g.id, g.text, start, c.L.T("elsewhere.file"))), nil
	case !c.View.Holds(start, g.preset.Rule):
		return part.Show(templates.GameElsewhere(c.L, g.id, g.text, start, c.L.T("elsewhere.table"))), nil
	}
	a, err := at.Game(g.preset)
	if err != nil {
		return part.Reply{}, err
	}
	view, err := part.Game(c, g.id, a, g.coach)
	if err != nil {
		return part.Reply{}, err
	}
	view.InLesson, view.Form.Start = true, &templates.Board{Position: a.Start, Use: templates.Picture}
	return part.ShowGame(a, templates.LessonGame(c.L, g.text, view)), nil
}
