package play

import "github.com/tactix-game/tactix/tablebase/game"

// A Seat is who plays one side. Its value is its name in messages.
type Seat string

// A game has You and Computer, or, between two people, First and Second.
const (
	You      Seat = "you"
	Computer Seat = "computer"
	First    Seat = "first"
	Second   Seat = "second"
)

// Seats returns the players in the order in which they move.
func (g Game) Seats() [2]Seat {
	switch {
	case g.Opponent == Human:
		return [2]Seat{First, Second}
	case g.ComputerFirst:
		return [2]Seat{Computer, You}
	}
	return [2]Seat{You, Computer}
}

// Mover returns whose turn it is after n moves.
func (g Game) Mover(n int) Seat { return g.Seats()[n%2] }

// ComputersTurn reports whether the computer has a move to make.
func (g Game) ComputersTurn() bool { return g.Mover(g.At()) == Computer && !g.Over() }

// Winner returns who has won, if the game is over.
func (g Game) Winner() (winner Seat, over bool) {
	switch {
	case !g.Over():
		return "", false
	case g.Rule == game.Normal:
		return g.Mover(g.At() + 1), true
	}
	return g.Mover(g.At()), true
}

// Finished reports whether the moves, with any that are undone, end the game.
func (g Game) Finished() bool { return len(g.Moves) > 0 && g.Rewind(len(g.Moves)).Over() }

// Against returns the game with another opponent. Who played a finished game never
// changes: its end is dropped, or if that is on the board, a new game begins.
// When the computer takes over from one of two people, whoever is to move keeps the turn.
func (g Game) Against(o Opponent) Game {
	if g.Over() {
		g = g.Restart()
	} else if g.Finished() {
		g = g.Play()
	}
	if g.Opponent == Human {
		g.ComputerFirst = g.Mover(g.At()) == Second
	}
	g.Opponent, g.Switched = o, len(g.Moves) > 0
	g.ComputerFirst = g.ComputerFirst && o != Human
	return g
}

// Begin returns a new game that the computer begins, or the visitor. It is not
// on offer while a move of the visitor's is on the board, until the game is over.
func (g Game) Begin(computerFirst bool) (begun Game, ok bool) {
	untouched := g.At() == 0 || g.At() == 1 && g.ComputerFirst
	ok = g.Opponent != Human && !g.Start.Empty() && (g.Over() || untouched && computerFirst != g.ComputerFirst)
	g = g.Restart()
	g.ComputerFirst = computerFirst
	return g, ok
}
