package part

import (
	"cmp"
	"maps"
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// An Answer is an exercise's key, and the winning move that its explanation is about, if any.
type Answer struct {
	study.Key
	Explained game.Move
	Why       *reason.Why                 // if the reason is shown, and not just the move
	Endings   map[study.Grade]data.Phrase // what to say at the end of the game, in place of the usual
}

// picture illustrates the answer.
func (a Answer) picture(c Context) (templ.Component, error) {
	if a.Why == nil {
		return templates.Board{Position: a.Position, Use: templates.Picture, Marked: a.Explained.Taken()}.Draw(c.L), nil
	}
	players := Players{c.L.T("opponent.expert"), c.L.T("who.you")} // the pupil is to be the winner
	if a.Why.Win {
		slices.Reverse(players[:])
	}
	view, err := Reason(c, *a.Why, players)
	return view.Draw(c.L), err
}

// Exercise fills the view of an exercise, around a task that has its id, hints and
// explanation.
func Exercise(c Context, task templates.Task, answer Answer, a address.Exercise) (templates.Exercise, error) {
	l, g := c.L, a.Game
	form, err := gameForm(c, g, g.Step)
	if err != nil {
		return templates.Exercise{}, err
	}
	grade, err := answer.Grade(c.View, g.Game)
	if err != nil {
		return templates.Exercise{}, err
	}
	again := templates.Button{Label: l.S("exercise.again"), Act: "again", Push: true}
	if len(g.Moves) > 0 || a.Begun && a.Question == study.Side && !a.Fixed {
		again.To = a.Fresh().String()
	}
	if a.Unaided {
		form.Buttons = nil // Undo and Redo
	}
	form.Buttons = append(form.Buttons, again)
	if g.At() == 0 && a.Last != (game.Move{}) {
		form.Board.Gone, form.News = a.Last.Taken(), l.T("took.computer", Taken(l, a.Last))
	}
	ends := endings(l, a)
	maps.Copy(ends, answer.Endings)
	form.Status = gradedStatus(l, form.Status, grade, g.Game)
	if words, ok := ends[grade]; ok {
		form.News = words
	}
	if !a.Begun {
		form.Headline, form.News = l.T("exercise.which"), l.T("exercise.choose")
		form.Board.Use, form.Board.Dots, form.CanMove = templates.Poster, nil, false
	}
	if form.Coach = task.Coach; form.Coach != "" {
		s, err := SceneOf(c, g.Game)
		if err != nil {
			return templates.Exercise{}, err
		}
		form.Scene = s.String()
	}
	if task.Tick != "" {
		form.Start = &templates.Board{Position: g.Start, Gone: a.Last.Taken(), Use: templates.Picture}
	}
	if c.Script != nil {
		handOver(c, &form, Scripted{Game: g.Game, Exercise: &a, Explained: answer.Explained, Endings: ends})
	}

	task.Question, task.Solved = l.S("question."+string(a.Question)), grade.Solved()
	e := templates.Exercise{Task: task, Form: form, Sides: sides(l, a)}
	e.WrongSide = a.Begun && a.Question == study.Side && answer.Win == g.ComputerFirst
	if grade == study.RightMove && g.Moves[0] != answer.Explained {
		e.Aside = l.T("feedback.another", Taken(l, g.Moves[0]), Taken(l, answer.Explained))
	}
	var pictureErr, refutationErr, reviewErr error
	e.Solution, pictureErr = answer.picture(c)
	if grade == study.Slipped || grade == study.WrongMove {
		e.Refutation, refutationErr = refutation(c, g.Game)
	}
	if grade == study.Slipped {
		e.Review, reviewErr = review(c, g, !a.Unaided)
	}
	return e, cmp.Or(pictureErr, refutationErr, reviewErr)
}

// refutation shows why the pupil has lost, while there is still a board to show it on.
func refutation(c Context, g play.Game) (*templates.Reason, error) {
	if g.Over() {
		return nil, nil
	}
	h, err := g.Hint(c.View)
	if err != nil || h.Why.Win != g.ComputersTurn() { // an address can make Expert give the win back
		return nil, err
	}
	view, err := Reason(c, h.Why, playersOf(c.L, g))
	return &view, err
}

// sides returns the choice between going first and second, if the exercise has it.
func sides(l *data.Language, a address.Exercise) []templates.Link {
	if a.Question != study.Side || a.Fixed {
		return nil
	}
	first, second := a.Begun && !a.Game.ComputerFirst, a.Begun && a.Game.ComputerFirst
	return []templates.Link{
		{Label: l.S("exercise.first"), Act: "side:me", To: a.Choose(false).String(), Current: first},
		{Label: l.S("exercise.second"), Act: "side:computer", To: a.Choose(true).String(), Current: second},
	}
}

// endings returns the news for the grades that come only at the end of a game.
func endings(l *data.Language, a address.Exercise) map[study.Grade]data.Phrase {
	words := map[study.Grade]data.Phrase{study.Won: l.T("feedback.won"), study.WrongSide: l.T("feedback.side")}
	if a.Fixed {
		words[study.Won] = l.T("feedback.beaten")
	}
	if a.Unaided {
		words[study.Slipped] = l.T("feedback.unaided")
	}
	return words
}

// gradedStatus puts the grade into a game's status, where the pupil is looking.
func gradedStatus(l *data.Language, s templates.Status, grade study.Grade, g play.Game) templates.Status {
	switch grade {
	case study.Open:
	case study.Won:
		s.Headline = l.T("grade.won")
	case study.WrongSide:
		s.Mood = templates.Bad
	case study.Slipped:
		s.Mood, s.Headline, s.News = templates.Bad, l.T("grade.slipped"), l.T("feedback.slipped", s.News)
	case study.WrongMove:
		s.Mood, s.Headline = templates.Bad, l.T("grade.wrong")
		if g.At() == 1 {
			s.News = l.T("feedback.wrong", Taken(l, g.Moves[0]))
		} else if g.At() == 2 {
			s.News = l.T("feedback.refuted", Taken(l, g.Moves[0]), Taken(l, g.Moves[1]))
		}
	case study.RightMove:
		if g.At() > 2 { // the pupil has played on, and that is an ordinary game
			break
		}
		s.Mood, s.Headline, s.News = templates.Good, l.T("grade.right"), l.T("feedback.right", Taken(l, g.Moves[0]), s.News)
	}
	return s
}

// Solution says who wins an exercise, and by which moves.
func Solution(l *data.Language, key study.Key) templates.Solution {
	if !key.Win {
		return templates.Solution{Winner: l.S("solution.second")}
	}
	s := templates.Solution{Winner: l.S("solution.first"), Intro: l.S("solution.moves", len(key.Winning()))}
	for _, m := range key.Winning() {
		s.Moves = append(s.Moves, m.String())
	}
	return s
}
