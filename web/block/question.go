package block

import (
	"errors"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() {
	for _, q := range []study.Question{study.Side, study.Find} {
		registerExercise(string(q), func(f *fields, task templates.Task) Exercise { return readQuestion(f, task, q) })
	}
}

// A question is an exercise that is answered by playing Expert.
type question struct {
	study.Exercise
	task       templates.Task
	answer     string    // that the task argues for: "first", "second", or a move. Tests check it; no page grades by it
	explained  game.Move // the first move that the task argues for, if it names one
	withReason bool
}

func readQuestion(f *fields, task templates.Task, ask study.Question) question {
	f.need("answer")
	f.needHints(task)
	task.Coach = f.coach()
	kind, rule := f.gameAndRule()
	answer := f.one("answer")
	e := study.Exercise{Question: ask, Position: f.start(kind, task.ID), Rule: rule}
	q := question{Exercise: e, task: task, answer: answer.Value}
	q.withReason = word(f, "show", "move", "reason") == "reason"
	move := answer
	if ask == study.Side {
		move = f.one("move")
	}
	if q.withReason && answer.Value == "first" && move.Value == "" {
		f.check(answer.Line, errors.New("a reason is shown for a move, which this block lacks"))
	}
	if move.Value != "" {
		var err error
		q.explained, err = notation.ParseMove(q.Position, move.Value)
		f.check(move.Line, err)
	}
	return q
}

func (q question) Draw(c part.Context, at address.Block) (part.Reply, error) {
	a, err := at.Exercise(q.Exercise)
	if err != nil {
		return part.Reply{}, err
	}
	key, err := q.Key(c.View)
	if err != nil {
		return part.Reply{}, err
	}
	answer := part.Answer{Key: key, Explained: q.explained}
	if q.withReason {
		why, err := reason.Explain(c.View, key.Ranking)
		if err != nil {
			return part.Reply{}, err
		}
		answer.Why = &why
	}
	view, err := part.Exercise(c, q.task, answer, a)
	if err != nil {
		return part.Reply{}, err
	}
	return part.ShowGame(a.Game, view.Draw(c.L)), nil
}

func (q question) Print(c part.Context) ([]part.Printed, error) {
	key, err := q.Key(c.View)
	if err != nil {
		return nil, err
	}
	printed, err := part.Print(c, key)
	return []part.Printed{printed}, err
}
