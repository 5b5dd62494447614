package study

import (
	"math/rand/v2"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// Weighed are the small shapes that are no runs. The four runs come first, and are plainly their own heaps.
var Weighed = reason.Smalls[4:]

// Weights are what a shape is weighed against, by their nim-sums: two dominoes, and the runs of one to four.
var Weights = [][]int{{2, 2}, {1}, {2}, {3}, {4}}

// Pan lays out one of the Weights, clear of any shape that is weighed.
func Pan(weight int) game.Position {
	const bottomRow, uprightDomino = 3 * 8, 1<<(2*8+3) | 1<<(3*8+3)
	bits := uint64(1<<Weights[weight][0]-1) << bottomRow
	if len(Weights[weight]) == 2 {
		bits |= uprightDomino
	}
	return game.TacTix.Start().WithBits(bits)
}

// Weighing sets a small shape beside a pan. The last piece wins, so the second player does exactly if they are equal.
func Weighing(shape reason.Small, pan game.Position) Exercise {
	p := game.TacTix.Start().WithBits(shape.Shape.Bits() | pan.Bits())
	return Exercise{Question: Side, Position: p, Rule: game.Normal}
}

// MedalGames returns the three that earn the medal. Each begins with a move of Expert's on a symmetric board.
// In the first only the copy wins, in the second the copy is a trap, and in the third only a picture wins.
func MedalGames() []Exercise {
	after := func(board, move string) Exercise { // of our own texts, which a test reads
		p, _ := notation.Parse(game.TacTix, board)
		m, _ := notation.ParseMove(p, move)
		return challenge(p, m)
	}
	return []Exercise{
		after("4x4", "b2"),
		after("0101/1111/1111/1010", "c2"),
		after("0111/1111/1111/1110", "c1-c2"),
	}
}

// ChampionGames returns the full board after each unlike opening.
func ChampionGames() (games []Exercise) {
	full := game.TacTix.Start()
	for _, m := range reason.UnlikeMoves(full) {
		games = append(games, challenge(full, m))
	}
	return games
}

// challenge returns the game that follows a move of Expert's, to be won with no help.
func challenge(p game.Position, m game.Move) Exercise {
	return Exercise{Question: Side, Position: p.Play(m), Rule: game.Misere, Last: m, Unaided: true}
}

// Drill returns one of the proof's hard positions, turned or flipped.
func Drill(index int, turn game.Symmetry) Exercise {
	hard := reason.HardPositions()[index]
	last, _ := hard.From.Transform(turn).Select(hard.Move.Taken().Transform(turn).Squares()...) // a run stays a run
	return Exercise{Question: Find, Position: hard.Answer.From.Transform(turn), Rule: game.Misere, Last: last}
}

// DealDrill picks a hard position, if it can one that was not seen lately.
func DealDrill(rng *rand.Rand, seen []int) (index int) {
	order := rng.Perm(len(reason.HardPositions()))
	return order[max(0, slices.IndexFunc(order, func(i int) bool { return !slices.Contains(seen, i) }))]
}
