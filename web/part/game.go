package part

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// Game fills the view of a game in which the visitor may choose the opponent and
// ask for hints. The reply is a redirect, or has the status and lacks the content.
func Game(c Context, id string, a address.Game) (templates.Game, Reply, error) {
	t, reply, err := table(c, a, a.StepOrHandOver)
	if err != nil || reply.IsRedirect() {
		return templates.Game{}, reply, err
	}
	l := c.L
	if a.Hint && !a.Over() && t.Problem.IsZero() {
		hint, err := a.Game.Hint(c.Table)
		if err != nil {
			return templates.Game{}, Reply{}, err
		}
		t.News = l.T("hint."+hint.Result(), Taken(l, hint.Move))
		// Selected too, or Move after a hint would hand the first turn to the computer.
		t.Board.Marked, t.Board.Chosen = hint.Taken(), hint.Taken()
	}

	g := templates.Game{
		ID:        id,
		Opponents: opponents(l, a),
		Opponent:  l.T("opponent.about."+string(a.Opponent), play.LearnerSight),
		History:   history(l, a),
	}
	again := templates.Button{Label: l.S("play.again"), To: a.Preset().String(), Primary: a.Over(), Push: true}
	if a.Over() {
		t.Buttons = append(t.Buttons, again)
	} else {
		g.More = []templates.Button{again, {Label: l.S("play.lookup"), To: LookupLink(l, a.Now(), a.Rule)}}
	}
	if handed, ok := a.ComputerStarts(); ok {
		t.Buttons = append(t.Buttons, templates.Button{Label: l.S("play.starts"), To: a.Showing(handed).String()})
	}
	t.Buttons = append(t.Buttons, undoAndRedo(l, a)...)
	if t.CanMove {
		t.Buttons = append(t.Buttons, templates.Button{Label: l.S("play.hint"), To: a.WithHint().String()})
	}
	g.Table = t
	g.Review, err = review(c, a)
	return g, reply, err
}

func opponents(l *data.Language, a address.Game) []templates.Link {
	links := make([]templates.Link, len(play.Opponents))
	for i, o := range play.Opponents {
		links[i] = templates.Link{Label: l.S("opponent." + string(o)), To: a.Showing(a.Against(o)).String(), Current: o == a.Opponent}
	}
	return links
}

func history(l *data.Language, a address.Game) []templates.Step {
	steps := make([]templates.Step, len(a.Moves))
	for i, m := range a.Moves {
		steps[i] = templates.Step{
			Player:  playerName(l, a.Mover(i)),
			Move:    m.String(),
			To:      a.Showing(a.Rewind(i + 1)).String(),
			Current: i+1 == a.At(),
			Undone:  i >= a.At(),
		}
	}
	return steps
}
