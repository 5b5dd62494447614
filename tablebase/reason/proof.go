package reason

import (
	"slices"
	"sync"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Named board has a name that a pupil can remember. Messages have it in each language.
type Named struct {
	Name     string
	Position game.Position
}

// Traps are the symmetric boards with a large group that the copycat must not leave.
var Traps = []Named{
	{"mittens", board("0011/1011/1101/1100")}, {"snakes", board("0101/1101/1011/1010")},
	{"stairs", board("0110/1011/1101/0110")}, {"flags", board("1011/1011/1101/1101")},
}

// Pictures are what to leave instead, when Nim has no answer either.
var Pictures = []Named{
	{"swan", board("1011/1011/0001/1111")}, {"pyramid", board("0011/1011/1100/1110")}, {"tent", board("0110/1001/1101/1110")},
	{"kite", board("0011/1011/0111/1100")}, {"giraffe", board("0011/0011/0111/1101")}, {"waves", board("0110/1011/1100/0110")},
	{"hook", board("1010/1011/0001/0111")},
}

// TrapLike returns the number of the trap that a board is like, from 1, or 0.
func TrapLike(p game.Position) int {
	return 1 + slices.IndexFunc(Traps, func(trap Named) bool {
		return p.Pieces() == trap.Position.Pieces() && LikenessOf(p) == LikenessOf(trap.Position)
	})
}

// A Card is a position of the proof that the second player wins the full board
// when the last piece loses.
type Card struct {
	Number   int // from 1
	Position game.Position
	Picture  int    // its number among the pictures, from 1; 0 if it is symmetric
	Name     string // of a picture
}

type deck struct {
	cards      []Card
	byLikeness map[Likeness]*Card
}

var proof = sync.OnceValue(func() deck {
	var d deck
	seen := map[Likeness]bool{}
	for half := range board("1111/1111").All() { // each choice from the top two rows, with its twins
		p := game.TacTix.Start().WithBits(half.Bits())
		p = p.WithBits(p.Bits() | p.Transform(game.HalfTurn).Bits())
		if goodCopy(p) && !seen[LikenessOf(p)] {
			seen[LikenessOf(p)] = true
			d.cards = append(d.cards, Card{Position: p})
		}
	}
	slices.SortStableFunc(d.cards, func(a, b Card) int { return b.Position.Pieces() - a.Position.Pieces() })
	for i, p := range Pictures {
		d.cards = append(d.cards, Card{Position: p.Position, Picture: i + 1, Name: p.Name})
	}
	d.byLikeness = map[Likeness]*Card{}
	for i := range d.cards {
		d.cards[i].Number = i + 1
		d.byLikeness[LikenessOf(d.cards[i].Position)] = &d.cards[i]
	}
	return d
})

// Cards returns the symmetric cards, the full board first, and then the pictures.
func Cards() []Card { return proof().cards }

// CardLike returns the card that a board is like, or nil.
func CardLike(p game.Position) *Card { return proof().byLikeness[LikenessOf(p)] }

// Lines answers each unlike move on the card by the strategy, with no tablebase.
func (c Card) Lines() []Line {
	var lines []Line
	for _, m := range UnlikeMoves(c.Position) {
		answers := Strategy(c.Position, m)
		lines = append(lines, Line{m, After(c.Position.Play(m), game.Misere, answers[0])})
	}
	return lines
}

// A Hard position is one in which the copy fails, and Nim has no answer.
type Hard struct {
	From   game.Position // a symmetric card
	Move   game.Move     // the opponent's, which leaves the hard position
	Answer Why
}

// HardPositions returns the unlike ones, in the order of the pictures that answer them.
var HardPositions = sync.OnceValue(func() (hard []Hard) {
	seen := map[Likeness]bool{}
	for _, card := range Cards() {
		for _, line := range card.Lines() {
			likeness := LikenessOf(line.Answer.From)
			if line.Answer.Kind == Picture && !seen[likeness] {
				seen[likeness] = true
				hard = append(hard, Hard{card.Position, line.Move, line.Answer})
			}
		}
	}
	slices.SortStableFunc(hard, func(a, b Hard) int { return a.Answer.Card.Picture - b.Answer.Card.Picture })
	return hard
})
