package templates

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
)

// A Task is what surrounds the board of an exercise.
type Task struct {
	Tick  string // under which the browser remembers a lesson's exercise; a puzzle has none
	Title data.Phrase
	Text  data.HTML
	Hints []templ.Component
	Why   templ.Component
}

// An Exercise is a game against Expert with a question about its start.
type Exercise struct {
	Game
	Task
	Question study.Question
	Answer   tablebase.Ranking // of the start
	Fresh    Address           // the exercise before anything is done
	Begun    bool              // a side is chosen, or there is none to choose
}

// rightSide reports whether the pupil plays the side that can win.
func (e Exercise) rightSide() bool { return e.Answer.Win != e.ComputerFirst }

func (e Exercise) solved() bool {
	if e.Question == study.Find {
		return e.At > 0 && slices.ContainsFunc(e.Answer.Winning(), func(m tablebase.Move) bool { return m.Move == e.Moves[0] })
	}
	return e.Over() && !e.lost() && e.rightSide()
}

// feedback answers what the pupil has done, once there is something to say.
func (e Exercise) feedback(l *data.Language) data.Phrase {
	switch find := e.Question == study.Find; {
	case e.At == 0, !find && !e.Over():
		return data.Phrase{}
	case !find && e.solved():
		return l.T("feedback.won")
	case !find && e.rightSide():
		return l.T("feedback.slipped")
	case !find:
		return l.T("feedback.side")
	case e.solved() && e.Over():
		return l.T("feedback.right", taken(l, e.Moves[0]))
	case e.solved():
		return l.T("feedback.finish", taken(l, e.Moves[0]))
	case e.At == 1:
		return l.T("feedback.wrong", taken(l, e.Moves[0]))
	}
	return l.T("feedback.refuted", taken(l, e.Moves[0]), taken(l, e.Moves[1]))
}

// solution returns the start, with the move that the explanation is most likely about.
func (e Exercise) solution() board {
	b := board{position: e.Start, use: picture}
	if e.Question == study.Find && e.solved() {
		b.marked = e.Moves[0].Taken()
	} else if e.Answer.Win {
		b.marked = e.Answer.Moves[0].Taken()
	}
	return b
}

// slips returns the numbers of the moves that threw a win away.
func (g Game) slips() (moves []int) {
	for n, moment := range g.Review {
		if moment.Slipped {
			moves = append(moves, n)
		}
	}
	return moves
}

// lanes returns the players in the order of the review's lanes: a person on top.
func (g Game) lanes() [2]play.Player {
	if g.IsComputer(0) {
		return [2]play.Player{1, 0}
	}
	return [2]play.Player{0, 1}
}
