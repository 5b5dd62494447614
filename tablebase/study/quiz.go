package study

import (
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// QuizMinutes is how long an exit quiz takes.
const QuizMinutes = 5

// An ExitQuiz ends a period of a teacher's plan. No lesson has its positions.
type ExitQuiz struct {
	Questions []Exercise
	BeforeNim bool // its key may not lean on Nim
}

// ExitQuizzes has one for each of the four periods.
var ExitQuizzes = []ExitQuiz{
	{BeforeNim: true, Questions: []Exercise{
		ask(Side, game.TacTix, "1010/0101/1000", game.Misere),
		ask(Find, game.TacTix, "1110/0001/0100", game.Misere),
		ask(Side, game.TacTix, "101/101", game.Misere),
	}},
	{BeforeNim: true, Questions: []Exercise{
		ask(Side, game.TacTix, "1101/1011", game.Normal),
		ask(Find, game.TacTix, "1101/0000/0011", game.Normal),
		ask(Find, game.TacTix, "1100/1000/0000/0001", game.Misere),
	}},
	{Questions: []Exercise{
		ask(Side, game.Nim, "2,5,7", game.Normal),
		ask(Find, game.Nim, "3,4,6", game.Normal),
		ask(Find, game.Nim, "1,1,1,5", game.Misere),
	}},
	{Questions: []Exercise{
		ask(Side, game.TacTix, "1110/0100/0000/0011", game.Misere),
		ask(Find, game.TacTix, "1101/1001/0001/0100", game.Misere),
		ask(Find, game.TacTix, "1100/1101/1011/0111", game.Misere),
	}},
}

// The plan adds a question that asks why.
var singleQuiz = ExitQuiz{BeforeNim: true, Questions: []Exercise{
	ask(Side, game.TacTix, "1010/0101/1000", game.Misere),
	ask(Find, game.TacTix, "1100/0001/1010/0001", game.Misere),
}}

// QuizOf returns the quiz of a plan. Only "single" and the numbered periods have one.
func QuizOf(plan string) ExitQuiz {
	if period, err := strconv.Atoi(plan); err == nil {
		return ExitQuizzes[period-1]
	}
	return map[string]ExitQuiz{"single": singleQuiz}[plan]
}

func ask(q Question, kind game.Kind, position string, rule game.Rule) Exercise {
	p, err := notation.Parse(kind, position)
	if err != nil {
		panic(err)
	}
	return Exercise{Question: q, Position: p, Rule: rule}
}
