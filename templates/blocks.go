package templates

import (
	"fmt"
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
)

// LessonAt returns the address of a lesson.
func LessonAt(l *data.Language, lesson *data.Lesson) Address { return At(l, "lessons/"+lesson.Name) }

// Tick returns the name under which a browser remembers an exercise, in any language.
func Tick(lesson *data.Lesson, b *data.Block) string { return lesson.Name + "/" + b.ID }

// A Figure is a board of a diagram, with what the tablebase or the rules say of it.
type Figure struct {
	data.Figure
	Value tablebase.Value
	Legal bool
}

// A QueenMap is the exercise of marking the queen's losing squares.
type QueenMap struct {
	Task
	ID      string
	Home    Address
	Marked  []string // the heaps that the squares stand for
	Checked bool
	Wrong   *tablebase.Ranking // of a marked square that wins
	Missing int                // losing squares not marked
}

// QueenSquares returns the positions on the queen's usual board, home first.
func QueenSquares() (squares []game.Position) {
	for p := range game.Queen.Start().All() {
		if heap(p, 0) < chessboard && heap(p, 1) < chessboard {
			squares = append(squares, p)
		}
	}
	return squares
}

func (m QueenMap) solved() bool { return m.Checked && m.Wrong == nil && m.Missing == 0 }

func (m QueenMap) grid(l *data.Language) grid {
	return grid{rows: chessboard, cols: chessboard, use: editing, queens: true, label: l.S("board.label", chessboard, chessboard),
		square: func(at game.Square) square {
			x, y := at.Col, chessboard-1-at.Row
			value := fmt.Sprintf("%d,%d", x, y)
			return square{value: value, label: l.S("board.square", x, y), checked: slices.Contains(m.Marked, value)}
		}}
}

func (m QueenMap) feedback(l *data.Language) data.Phrase {
	switch {
	case !m.Checked:
		return data.Phrase{}
	case m.Wrong != nil && m.Wrong.Position.Empty():
		return l.T("map.home")
	case m.Wrong != nil:
		return l.T("map.wrong", m.Wrong.Position, m.Wrong.Moves[0].After)
	case m.Missing > 0:
		return l.T("map.missing", m.Missing)
	}
	return l.T("map.right")
}

// openingLink returns a game against Expert in which an opening has been played and answered.
func openingLink(l *data.Language, g play.Game, o study.Opening) Address {
	return playExpert(l, g.Start, g.Rule).WithFirst(true).withMoves([]game.Move{o.Move, o.Reply})
}
