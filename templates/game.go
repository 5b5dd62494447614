package templates

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
)

// A Game is a game as a page shows it.
type Game struct {
	play.Game
	ID     string    // of its element
	Home   Address   // where it is played
	Preset play.Game // what Home stands for: the address holds only what differs

	At      int           // the moves on the board; any more have been undone
	Chosen  game.Position // a selection that was no move
	Problem data.Phrase
	Hint    *tablebase.Move
	Review  []play.Moment // once the game is over
}

// NewGame returns a game that has not begun.
func NewGame(id string, home Address, preset play.Game) Game {
	return Game{Game: preset, ID: id, Home: home, Preset: preset}
}

// Link returns the address of another state of this game.
func (g Game) Link(state play.Game) Address {
	a := g.Home
	if state.Opponent != g.Preset.Opponent {
		a = a.With("opponent", string(state.Opponent))
	}
	if state.ComputerFirst != g.Preset.ComputerFirst {
		a = a.WithFirst(state.ComputerFirst)
	}
	return a.withMoves(state.Moves)
}

// rewind returns the address whole, which has all the moves, shown after n of them.
func (g Game) rewind(whole Address, n int) Address {
	if n == len(g.Moves) {
		return whole
	}
	return whole.WithInt("at", n)
}

func (g Game) here() Address { return g.rewind(g.Link(g.Game), g.At) }

// Now returns the position on the board.
func (g Game) Now() game.Position { return g.Position(g.At) }

// Over reports whether the board is empty.
func (g Game) Over() bool { return g.Now().Empty() }

func (g Game) lost() bool {
	winner, over := g.Winner(g.At)
	return over && g.IsComputer(winner)
}

// ComputerStarts returns the address at which the computer begins, if it still can.
func (g Game) ComputerStarts() (a Address, ok bool) {
	state := g.Branch(0)
	state.ComputerFirst = true
	return g.Link(state), g.At == 0 && g.Opponent != play.Human && !g.Over()
}

func (g Game) restart() Address {
	state := g.Preset
	state.Opponent = g.Opponent
	return g.Link(state)
}

func (g Game) opponents(l *data.Language) []choice {
	choices := make([]choice, len(play.Opponents))
	for i, o := range play.Opponents {
		state := g.Game
		if state.Opponent = o; g.Opponent == play.Human {
			state.ComputerFirst = play.Mover(g.At) == 1 // whoever asked keeps the turn
		}
		choices[i] = choice{l.T("opponent." + string(o)), g.rewind(g.Link(state), g.At), o == g.Opponent}
	}
	return choices
}

func (g Game) board() board {
	b := board{position: g.Now(), use: playing, chosen: g.Chosen, start: g.Start}
	if g.At > 0 {
		b.gone = g.Moves[g.At-1].Taken()
	}
	if g.Hint != nil {
		// Selected too, or Move after a hint would hand the first turn to the computer.
		b.marked, b.chosen = g.Hint.Taken(), g.Hint.Taken()
	}
	if !g.ComputersTurn(g.At) {
		b.moveTo = func(m game.Move) string { return g.Link(g.Branch(g.At, m)).String() }
	}
	return b
}

// role names a player as the messages do.
func (g Game) role(p play.Player) string {
	switch {
	case g.Opponent == play.Human:
		return [...]string{"first", "second"}[p]
	case g.IsComputer(p):
		return "computer"
	}
	return "you"
}

// Headline says whose turn it is, or who has won.
func (g Game) Headline(l *data.Language) data.Phrase {
	winner, over := g.Winner(g.At)
	switch {
	case g.Start.Empty():
		return l.T("won.nobody")
	case over:
		return l.T("won." + g.role(winner))
	}
	return l.T("turn." + g.role(play.Mover(g.At)))
}

// news says what just happened, or what to do.
func (g Game) news(l *data.Language) data.Phrase {
	switch {
	case g.Start.Empty():
		return l.T("ended.nobody")
	case g.Hint != nil:
		return l.T("hint."+g.Hint.Result(), taken(l, g.Hint.Move))
	case g.At == 0:
		return g.how(l)
	case g.Over():
		return l.T("ended." + g.role(play.Mover(g.At-1)))
	}
	return l.T("took."+g.role(play.Mover(g.At-1)), taken(l, g.Moves[g.At-1]))
}

// how says how to move.
func (g Game) how(l *data.Language) data.Phrase {
	switch kind := g.Start.Kind(); {
	case kind == game.Queen && len(g.Start.Heaps()) > 2:
		return l.T("illegal.unevens")
	case kind == game.Queen && g.board().room() >= chessboard: // no dots to tap
		return l.T("illegal.uneven")
	default:
		return l.T("play.how." + kind.String())
	}
}
