package study

import (
	"math/rand/v2"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// LongestRun is the longest run that a shape is weighed against.
const LongestRun = 4

// Weighing sets a small shape beside a run, which may be of no pieces. The last
// piece wins, so the second player does exactly if the shape stands for that heap.
func Weighing(shape reason.Small, run int) Exercise {
	const bottomRow = 3 * 8
	p := game.TacTix.Start().WithBits(shape.Shape.Bits() | (1<<run-1)<<bottomRow)
	return Exercise{Question: Side, Position: p, Rule: game.Normal}
}

// Challenges returns the full board after each unlike opening, to be won with no help.
func Challenges() (challenges []Exercise) {
	full := game.TacTix.Start()
	for _, m := range reason.UnlikeMoves(full) {
		challenges = append(
			challenges,
			Exercise{Question: Side, Position: full.Play(m), Rule: game.Misere, Last: m, Unaided: true},
		)
	}
	return challenges
}

// Drill returns one of the proof's hard positions, turned or flipped, and the move that leaves a picture.
func Drill(index int, turn game.Symmetry) (Exercise, game.Move) {
	hard := reason.HardPositions()[index]
	turned := func(from game.Position, m game.Move) game.Move {
		m, _ = from.Transform(turn).Select(m.Taken().Transform(turn).Squares()...) // a run stays a run
		return m
	}
	p := hard.Answer.From
	return Exercise{
			Question: Find,
			Position: p.Transform(turn),
			Rule:     game.Misere,
			Last:     turned(hard.From, hard.Move),
		}, turned(
			p,
			hard.Answer.Move,
		)
}

// DealDrill picks a hard position, if it can one that was not seen lately.
func DealDrill(rng *rand.Rand, seen []int) (index int) {
	order := rng.Perm(len(reason.HardPositions()))
	return order[max(0, slices.IndexFunc(order, func(i int) bool { return !slices.Contains(seen, i) }))]
}
