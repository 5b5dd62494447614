package part

import (
	"net/http"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// Exercise fills the view of an exercise, around a task that has its id, hints and
// explanation. The reply is a redirect, or has the status and lacks the content.
func Exercise(c Context, task templates.Task, key study.Key, a address.Exercise) (templates.Exercise, Reply, error) {
	l, g := c.L, a.Game
	grade := key.Grade(g.Game)
	task.Question = l.S("question." + string(key.Question))
	task.Solved = grade.Solved()
	task.Feedback = feedback(l, grade, g.Game)
	e := templates.Exercise{Task: task, Solution: templates.Board{Position: key.Position, Use: templates.Picture, Marked: bestMove(key)}}
	if grade == study.RightMove {
		e.Solution.Marked = g.Moves[0].Taken()
	}
	if !a.Begun {
		e.Sides = sides(l, a)
		return e, Reply{Status: http.StatusOK}, nil
	}

	t, reply, err := table(c, g, g.Step)
	if err != nil || reply.IsRedirect() {
		return e, reply, err
	}
	if g.At() > 0 || key.Question == study.Side {
		t.Buttons = append(t.Buttons, templates.Button{Label: l.S("exercise.again"), To: a.Fresh().String()})
	}
	t.Buttons = append(t.Buttons, undoAndRedo(l, g)...)
	e.Table = t
	if grade == study.Slipped {
		e.Review, err = review(c, g)
	}
	return e, reply, err
}

func sides(l *data.Language, a address.Exercise) *templates.Sides {
	return &templates.Sides{
		Rule:  RuleName(l, a.Rule),
		Board: templates.Board{Position: a.Position, Use: templates.Poster},
		Buttons: []templates.Button{
			{Label: l.S("exercise.first"), To: a.Choose(false).String()},
			{Label: l.S("exercise.second"), To: a.Choose(true).String()},
		},
	}
}

// feedback answers what the pupil has done, once there is something to say.
func feedback(l *data.Language, grade study.Grade, g play.Game) data.Phrase {
	switch {
	case grade == study.Won:
		return l.T("feedback.won")
	case grade == study.Slipped:
		return l.T("feedback.slipped")
	case grade == study.WrongSide:
		return l.T("feedback.side")
	case grade == study.RightMove && g.Over():
		return l.T("feedback.right", Taken(l, g.Moves[0]))
	case grade == study.RightMove:
		return l.T("feedback.finish", Taken(l, g.Moves[0]))
	case grade == study.WrongMove && g.At() == 1:
		return l.T("feedback.wrong", Taken(l, g.Moves[0]))
	case grade == study.WrongMove:
		return l.T("feedback.refuted", Taken(l, g.Moves[0]), Taken(l, g.Moves[1]))
	}
	return data.Phrase{}
}

// bestMove returns the pieces that a best winning move takes: none in a loss.
func bestMove(key study.Key) game.Position {
	if !key.Win {
		return game.Position{}
	}
	return key.Moves[0].Taken()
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

// A Printed is an exercise on a worksheet.
type Printed struct {
	Item     templates.Item
	Position game.Position // which tells the sheet its game, and the size of its blank board
}

// Print puts an exercise on a worksheet.
func Print(l *data.Language, key study.Key) Printed {
	var boxes []string
	if key.Question == study.Side {
		boxes = []string{l.S("sheet.first"), l.S("sheet.second")}
	}
	picture := templates.Board{Position: key.Position, Use: templates.Picture}
	return Printed{Position: key.Position, Item: templates.Item{
		Rule:     RuleName(l, key.Rule),
		Question: templates.PrintedQuestion(l, picture, l.S("sheet."+string(key.Question)), boxes),
		Picture:  templates.Board{Position: key.Position, Use: templates.Thumbnail, Marked: bestMove(key)}.Draw(l),
		Answer:   Solution(l, key).Draw(l),
	}}
}
