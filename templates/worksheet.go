package templates

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// MaxItems is the most questions on a worksheet.
const MaxItems = 48

// A Worksheet is a sheet to print, and the forms that made it.
type Worksheet struct {
	Level, Count int
	Lesson       *data.Lesson
	Text         string
	Rule         game.Rule // of the positions in Text
	Problem      data.Phrase

	Items []Item
	Link  string // that gives the same sheet
}

// An Item is one question of a worksheet.
type Item struct {
	Question study.Question // or, if there are Squares, to mark them
	Answer   tablebase.Ranking
	Squares  []game.Position // the queen's losing ones
	Why      data.HTML
}

// side returns that of a blank board on which every position of the sheet fits.
func (w Worksheet) side() int {
	side, _ := game.TacTix.Start().Size()
	for _, item := range w.Items {
		rows, cols := item.Answer.Position.Size()
		side = max(side, rows, cols)
	}
	return side
}

func blankGrid(l *data.Language, side int, queens bool) grid {
	return grid{rows: side, cols: side, use: picture, queens: queens, label: l.S("board.empty", side, side),
		square: func(game.Square) square { return square{} }}
}

// board shows the position in the key, with a best move if it wins.
func (item Item) board() board {
	b := board{position: item.Answer.Position, use: thumbnail}
	if item.Answer.Win {
		b.marked = item.Answer.Moves[0].Taken()
	}
	return b
}
