package part

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// Game fills the view of a game in which the visitor may ask for hints and,
// unless it is a challenge, choose the opponent and who begins.
func Game(c Context, id string, a address.Game, coach templates.Coach) (templates.Game, error) {
	free, step := !a.IsChallenge(), a.Step
	if free {
		step = a.StepOrHandOver
	}
	form, err := gameForm(c, a, step)
	if err != nil {
		return templates.Game{}, err
	}
	l := c.L
	var advice *templates.Reason
	ask := templates.Button{Label: l.S("play.hint"), Act: "hint"}
	if !a.Over() && !a.ComputersTurn() {
		ask.To = a.WithHint().String()
	}
	if ask.To != "" && a.Hint != "" && form.Problem.IsZero() {
		advice, err = hint(c, a, &form)
		if err != nil {
			return templates.Game{}, err
		}
	}
	undo, redo := form.Buttons[0], form.Buttons[1]
	form.Buttons, form.Coach, form.Coached = []templates.Button{undo, ask}, coach, a.Coach
	reviewed, err := review(c, a, true)
	if err != nil {
		return templates.Game{}, err
	}
	if winner, _ := a.Winner(); reviewed != nil {
		reviewed.Coached = free && winner == play.Computer
	}
	if form.Next, err = nextSteps(c, a); err != nil {
		return templates.Game{}, err
	}
	s, err := SceneOf(c, a.Game)
	if err != nil {
		return templates.Game{}, err
	}
	s.Free, s.Hint = free, a.Hint
	form.Scene = s.String()
	if second, ok := a.Begin(true); ok && free && a.At() == 0 {
		form.GoSecond = a.Showing(second).String()
	}
	more := append([]templates.Button{redo}, newGames(l, a)...)
	if c.Script != nil {
		handOver(c, &form, Scripted{Game: a.Game})
		a = a.Showing(a.Restart()) // the script keeps no list of moves
	}
	return templates.Game{
		ID:        id,
		Form:      form,
		Advice:    advice,
		Review:    reviewed,
		Fixed:     !free,
		Buttons:   more,
		Unfolded:  a.Opponent == play.Human,
		Against:   l.S("opponent." + string(a.Opponent)),
		Opponents: opponents(l, a),
		Opponent:  l.T("opponent.about."+string(a.Opponent), play.LearnerSight),
		Restarts:  a.Finished(),
		History:   history(l, a),
		Lookup:    LookupLink(l, a.Now(), a.Rule),
	}, nil
}

// ClassGame fills the form of a game on a projector, which has no room for what a game has beside it.
func ClassGame(c Context, a address.Game) (templates.GameForm, error) {
	g, err := Game(c, "", a, templates.CoachByChoice)
	return g.Form, err
}

// newGames returns the buttons that begin a game.
func newGames(l *data.Language, a address.Game) []templates.Button {
	begin := func(computerFirst bool) string {
		return linkIf(a, func(g play.Game) (play.Game, bool) { return g.Begin(computerFirst) })
	}
	again := linkIf(a, func(g play.Game) (play.Game, bool) { return g.Restart(), len(g.Moves) > 0 })
	return []templates.Button{
		{Label: l.S("play.begin.me"), Act: "begin:me", To: begin(false), Push: true},
		{Label: l.S("play.begin.computer"), Act: "begin:computer", To: begin(true), Push: true},
		{Label: l.S("play.again"), Act: "again", To: again, Push: true},
	}
}

func opponents(l *data.Language, a address.Game) []templates.Link {
	links := make([]templates.Link, len(play.Opponents))
	for i, o := range play.Opponents {
		links[i] = templates.Link{
			Label: l.S("opponent." + string(o)), Act: "opponent:" + string(o), Current: o == a.Opponent,
		}
		if o != a.Opponent {
			links[i].To = a.Showing(a.Against(o)).String()
		}
	}
	return links
}

func history(l *data.Language, a address.Game) []templates.Step {
	steps := make([]templates.Step, len(a.Moves))
	for i, m := range a.Moves {
		steps[i] = templates.Step{
			Number:  l.Number(i + 1),
			Move:    m.String(),
			To:      a.Showing(a.Rewind(i + 1)).String(),
			Current: i+1 == a.At(),
			Undone:  i >= a.At(),
		}
	}
	return steps
}
