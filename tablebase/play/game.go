// Package play holds a game in progress: its history, the computer opponents,
// and the review of a finished game. It is a part of the site, and not for import.
package play

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Game is a starting position, the players, and the legal moves made so far.
// Its methods name a moment of the game by the number of moves before it.
type Game struct {
	Start         game.Position
	Rule          game.Rule
	Opponent      Opponent
	ComputerFirst bool
	Moves         []game.Move
}

// A Player is 0 for the one who moves first, and 1 for the other.
type Player int

// Mover returns the player whose turn it is after n moves.
func Mover(n int) Player { return Player(n % 2) }

// IsComputer reports whether the computer plays that side.
func (g Game) IsComputer(p Player) bool { return g.Opponent != Human && g.ComputerFirst == (p == 0) }

// Position returns the position after n moves.
func (g Game) Position(n int) game.Position {
	p := g.Start
	for _, m := range g.Moves[:n] {
		p = p.Play(m)
	}
	return p
}

// ComputersTurn reports whether the computer has a move to make after n moves.
func (g Game) ComputersTurn(n int) bool { return g.IsComputer(Mover(n)) && !g.Position(n).Empty() }

// Winner returns who has won after n moves, if the game is over by then.
func (g Game) Winner(n int) (winner Player, over bool) {
	if g.Rule == game.Normal {
		return Mover(n + 1), g.Position(n).Empty()
	}
	return Mover(n), g.Position(n).Empty()
}

// Branch returns the game with its first n moves, then the given ones.
func (g Game) Branch(n int, moves ...game.Move) Game {
	g.Moves = slices.Concat(g.Moves[:n], moves)
	return g
}

// Undo returns the last moment before n when it was a person's turn.
func (g Game) Undo(n int) (moment int, ok bool) {
	if n--; n >= 0 && g.ComputersTurn(n) {
		n--
	}
	return n, n >= 0
}

// Redo returns the next moment after n when it is a person's turn, or the
// moves run out.
func (g Game) Redo(n int) (moment int, ok bool) {
	if n++; n < len(g.Moves) && g.ComputersTurn(n) {
		n++
	}
	return n, n <= len(g.Moves)
}
