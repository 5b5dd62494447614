package reason

import "github.com/tactix-game/tactix/tablebase/game"

// goodCopy reports whether a board is symmetric, has a large group, and is no trap.
func goodCopy(p game.Position) bool {
	_, allSmall := HeapsOf(Groups(p))
	return Symmetric(p) && !allSmall && TrapLike(p) == 0
}

// Strategy returns every answer that the pupil's card allows, when the opponent
// has made a move on the 4×4 board and the last piece loses. It asks no tablebase.
func Strategy(before game.Position, m game.Move) []game.Move {
	p := before.Play(m)
	var copies, nim, pictures []game.Move
	for _, answer := range p.Moves() {
		left := p.Play(answer)
		kind := Of(left, game.Misere).Kind
		switch {
		case answer.Taken() == m.Taken().Transform(game.HalfTurn) && goodCopy(left):
			copies = append(copies, answer)
		case kind == Lone || kind == Heaps:
			nim = append(nim, answer)
		case kind == Picture:
			pictures = append(pictures, answer)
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
