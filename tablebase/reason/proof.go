package reason

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Proof is a set of cases for the strategy: the positions, beside those of small groups,
// that it may leave when the last piece loses.
type Proof struct {
	Start    game.Position // the first that it leaves. Its top two rows are twins of its bottom two
	Traps    []Named       // symmetric boards with a large group, which the copycat must not leave
	Pictures []Named       // what to leave instead, when Nim has no answer either

	once       sync.Once
	cases      []Case
	byLikeness map[Likeness]*Case
	trapNames  map[Likeness]string
}

// A Case is a position of a proof.
type Case struct {
	Proof    *Proof
	Number   int // from 1
	Position game.Position
	Picture  int    // its number among the pictures, from 1; 0 if it is symmetric
	Name     string // of a picture
	Risky    bool   // it is symmetric, but the plain rule alone does not win it

	turn game.Symmetry // that TurnedLike has given it
}

// proofsFor returns those whose cases explain a board, 4×4 first. A pupil on that board meets only its seven pictures.
func proofsFor(p game.Position) []*Proof {
	if rows, cols := p.Size(); max(rows, cols) > 4 {
		return []*Proof{FourByFour, FiveByFive}
	}
	return []*Proof{FourByFour}
}

// caseLike returns the first case of some proofs that a board is like, or nil.
func caseLike(p game.Position, proofs []*Proof) *Case {
	likeness := LikenessOf(p)
	for _, proof := range proofs {
		proof.once.Do(proof.deal)
		if proofCase := proof.byLikeness[likeness]; proofCase != nil {
			return proofCase
		}
	}
	return nil
}

// CaseLike returns the case that a board is like, or nil.
func (proof *Proof) CaseLike(p game.Position) *Case { return caseLike(p, []*Proof{proof}) }

// trapLike returns the name of the trap that has a likeness, if any does.
func (proof *Proof) trapLike(likeness Likeness) string {
	proof.once.Do(proof.deal)
	return proof.trapNames[likeness]
}

// Cases returns the symmetric cases, the start first, and then the pictures.
func (proof *Proof) Cases() []Case {
	proof.once.Do(proof.deal)
	return proof.cases
}

func (proof *Proof) deal() {
	seen, plain := map[Likeness]bool{}, plainRule{}
	proof.trapNames = map[Likeness]string{}
	for _, trap := range proof.Traps {
		for _, p := range trap.Variants() {
			seen[LikenessOf(p)], proof.trapNames[LikenessOf(p)] = true, trap.Name
		}
	}
	_, cols := proof.Start.Size()
	top, _ := game.FullBoard(2, cols) // a size that there is
	var cases []Case
	for half := range top.All() {
		p := proof.Start.WithBits(half.Bits())
		p = p.WithBits(p.Bits() | p.Transform(game.HalfTurn).Bits())
		if _, allSmall := HeapsOf(Groups(p)); !allSmall && !seen[LikenessOf(p)] {
			seen[LikenessOf(p)] = true
			cases = append(cases, Case{Position: p, Risky: !plain.wins(p)})
		}
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return b.Position.Pieces() - a.Position.Pieces() })
	for i, picture := range proof.Pictures {
		for _, p := range picture.Variants() {
			cases = append(cases, Case{Position: p, Picture: i + 1, Name: picture.Name})
		}
	}
	proof.cases, proof.byLikeness = cases, map[Likeness]*Case{}
	for i := range cases {
		cases[i].Proof, cases[i].Number = proof, i+1
		proof.byLikeness[LikenessOf(cases[i].Position)] = &cases[i]
	}
}

// TurnedLike returns the case turned or flipped to look as much as it can like a board that is like it:
// first its large groups face the same way, then its pieces stand in the same places.
func (c Case) TurnedLike(p game.Position) Case {
	original, most := c.Position, []int{0, 0}
	for s := range game.Symmetry(8) {
		turned := original.Transform(s)
		if score := resemblance(turned, p); slices.Compare(score, most) > 0 {
			c.Position, c.turn, most = turned, s, score
		}
	}
	return c
}

func resemblance(a, b game.Position) []int {
	facing := 0 // a group outweighs any that is smaller
	for _, g := range a.Groups() {
		if slices.ContainsFunc(b.Groups(), func(h game.Position) bool { return h.Trim() == g.Trim() }) {
			facing += 1 << g.Pieces()
		}
	}
	return []int{facing, bits.OnesCount64(a.Trim().Bits() & b.Trim().Bits())}
}

// Lines answers each unlike move on the case by the strategy, with no tablebase.
func (c Case) Lines() []Line {
	var lines []Line
	for _, m := range UnlikeMoves(c.Position) {
		answers := Strategy(c.Position, m)
		lines = append(lines, Line{m, After(c.Position.Play(m), game.Misere, answers[0])})
	}
	return lines
}

// A Hard position is one in which the copy fails, and Nim has no answer.
type Hard struct {
	From   game.Position // a symmetric case
	Move   game.Move     // the opponent's, which leaves the hard position
	Answer Why
}

// HardPositions returns the unlike ones of 4×4, in the order of the pictures that answer them.
var HardPositions = sync.OnceValue(func() (hard []Hard) {
	seen := map[Likeness]bool{}
	for _, proofCase := range FourByFour.Cases() {
		for _, line := range proofCase.Lines() {
			likeness := LikenessOf(line.Answer.From)
			if line.Answer.Kind == Picture && !seen[likeness] {
				seen[likeness] = true
				hard = append(hard, Hard{proofCase.Position, line.Move, line.Answer})
			}
		}
	}
	slices.SortStableFunc(hard, func(a, b Hard) int { return a.Answer.Case.Picture - b.Answer.Case.Picture })
	return hard
})
