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

// Against returns the game with another opponent. When the computer takes over
// from one of two people, whoever is to move keeps the turn.
func (g Game) Against(o Opponent) Game {
	if g.Opponent == Human && o != Human {
		g.ComputerFirst = g.Mover(g.At()) == Second
	}
	g.Opponent = o
	return g
}

// ComputerStarts returns the game with the first move handed to the computer,
// if it still can be.
func (g Game) ComputerStarts() (handed Game, ok bool) {
	if g.At() > 0 || g.Opponent == Human || g.ComputerFirst || g.Over() {
		return g, false
	}
	g = g.Restart()
	g.ComputerFirst = true
	return g, true
}
