// Package play holds a game in progress: its seats, its moves and its cursor,
// the computer opponents, hints, and the review of a finished game. It is a part
// of the site, and not for import.
package play

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Game is a starting position, the players, and the legal moves made so far.
// It is a value: a method returns the changed game, and leaves this one as it is.
type Game struct {
	Start         game.Position
	Rule          game.Rule
	Opponent      Opponent
	ComputerFirst bool
	Switched      bool // it was begun against another opponent
	Moves         []game.Move
	Undone        int // how many of the last moves are taken back, for Redo to make again
}

// At returns the cursor: the number of moves that are on the board.
func (g Game) At() int { return len(g.Moves) - g.Undone }

// Rewind returns the game with its cursor after n moves.
func (g Game) Rewind(n int) Game {
	g.Undone = len(g.Moves) - n
	return g
}

// Now returns the position on the board.
func (g Game) Now() game.Position {
	p := g.Start
	for _, m := range g.Moves[:g.At()] {
		p = p.Play(m)
	}
	return p
}

// Last returns the move that led to the position on the board, if one did.
func (g Game) Last() (m game.Move, ok bool) {
	if g.At() == 0 {
		return game.Move{}, false
	}
	return g.Moves[g.At()-1], true
}

// Over reports whether the board is empty.
func (g Game) Over() bool { return g.Now().Empty() }

// Play returns the game after legal moves, which replace any that were undone.
func (g Game) Play(moves ...game.Move) Game {
	g.Switched = g.Switched && g.At() > 0
	g.Moves = slices.Concat(g.Moves[:g.At()], moves)
	g.Undone = 0
	return g
}

// Restart returns the game before its first move.
func (g Game) Restart() Game { return g.Rewind(0).Play() }

// Undo returns the game at the last moment when it was a person's turn.
func (g Game) Undo() (before Game, ok bool) {
	for n := g.At() - 1; n >= 0; n-- {
		if !g.Rewind(n).ComputersTurn() {
			return g.Rewind(n), true
		}
	}
	return g, false
}

// Redo returns the game at the next moment when it is a person's turn, or the
// moves run out.
func (g Game) Redo() (after Game, ok bool) {
	for n := g.At() + 1; n <= len(g.Moves); n++ {
		if n == len(g.Moves) || !g.Rewind(n).ComputersTurn() {
			return g.Rewind(n), true
		}
	}
	return g, false
}
