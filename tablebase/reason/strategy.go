package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Strategy returns every answer that the pupil's card allows, when the opponent
// has made a move and the last piece loses. It asks no tablebase.
func Strategy(before game.Position, m game.Move) []game.Move {
	p, proofs := before.Play(m), proofsFor(before)
	slices.Reverse(proofs) // two full rows are a symmetric case of 4×4, but 5×5 needs them as a picture
	var copies, nim, pictures []game.Move
	for _, answer := range p.Moves() {
		left := p.Play(answer)
		if heaps, allSmall := HeapsOf(Groups(left)); allSmall {
			if LostInNim(heaps, game.Misere) {
				nim = append(nim, answer)
			}
			continue
		}
		switch proofCase := caseLike(left, proofs); {
		case proofCase == nil:
		case proofCase.Picture > 0:
			pictures = append(pictures, answer)
		case Symmetric(left) && answer.Taken() == m.Taken().Transform(game.HalfTurn):
			copies = append(copies, answer)
		}
	}
	switch {
	case copies != nil:
		return copies
	case nim != nil:
		return nim
	}
	return pictures
}
