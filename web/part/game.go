package part

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// hintedForm fills the form of a game that has Undo, Hint and the coach. Its second row has Redo.
func hintedForm(c Context, a address.Game, coach templates.Coach) (templates.GameForm, *templates.Reason, error) {
	free, step := !a.IsChallenge(), a.Step
	if free {
		step = a.StepOrHandOver
	}
	form, err := gameForm(c, a, step)
	if err != nil {
		return form, nil, err
	}
	var advice *templates.Reason
	ask := templates.Button{Label: c.L.S("play.hint"), Act: "hint"}
	if !a.Over() && !a.ComputersTurn() {
		ask.To = a.WithHint().String()
	}
	if ask.To != "" && a.Hint != "" && form.Problem.IsZero() {
		if advice, err = hint(c, a, &form); err != nil {
			return form, nil, err
		}
	}
	undo, redo := form.Buttons[0], form.Buttons[1]
	form.Buttons, form.More = []templates.Button{undo, ask}, []templates.Button{redo}
	s, err := SceneOf(c, a.Game)
	s.Free, s.Hint = free, a.Hint
	form.Scene, form.Coach, form.Coached = s.String(), coach, a.Coach
	if c.Script != nil {
		handOver(c, &form, Scripted{Game: a.Game})
	}
	return form, advice, err
}

// Game fills the view of a game in which the visitor may ask for hints and,
// unless it is a challenge, choose the opponent and who begins.
func Game(c Context, id string, a address.Game, coach templates.Coach) (templates.Game, error) {
	l, free := c.L, !a.IsChallenge()
	form, advice, err := hintedForm(c, a, coach)
	if err != nil {
		return templates.Game{}, err
	}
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
	if second, ok := a.Begin(true); ok && free && a.At() == 0 {
		form.GoSecond = a.Showing(second).String()
	}
	again, more := newGame(l, a), slices.Concat(form.More, sidesToBegin(l, a))
	form.More = nil // they go into the fold
	if c.Script != nil {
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
		Again:     again,
		Opponents: opponents(l, a, play.Opponents...),
		Opponent:  l.T("opponent.about."+string(a.Opponent), play.LearnerSight),
		Restarts:  a.Finished(),
		History:   history(l, a),
		Lookup:    LookupLink(l, a.Now(), a.Rule),
	}, nil
}

// ClassGame fills the form of a game on a projector, and its switch between Expert and two players.
// It offers the same new games whoever has won, since advice on a side would tell the class the answer.
func ClassGame(c Context, a address.Game) (templates.GameForm, []templates.Link, error) {
	form, _, err := hintedForm(c, a, templates.CoachByChoice)
	form.More = append(sidesToBegin(c.L, a), newGame(c.L, a))
	return form, opponents(c.L, a, play.Expert, play.Human), err
}

func newGame(l *data.Language, a address.Game) templates.Button {
	again := linkIf(a, func(g play.Game) (play.Game, bool) { return g.Restart(), len(g.Moves) > 0 })
	return templates.Button{Label: l.S("play.again"), Act: "again", To: again, Push: true}
}

func sidesToBegin(l *data.Language, a address.Game) []templates.Button {
	begin := func(computerFirst bool) string {
		return linkIf(a, func(g play.Game) (play.Game, bool) { return g.Begin(computerFirst) })
	}
	return []templates.Button{
		{Label: l.S("play.begin.me"), Act: "begin:me", To: begin(false), Push: true},
		{Label: l.S("play.begin.computer"), Act: "begin:computer", To: begin(true), Push: true},
	}
}

func opponents(l *data.Language, a address.Game, offered ...play.Opponent) []templates.Link {
	links := make([]templates.Link, len(offered))
	for i, o := range offered {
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
