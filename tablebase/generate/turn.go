package generate

import (
	"math/bits"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// Turning undoes a symmetry on a whole block at once.
//
// A symmetry only reorders the bits of a position's number. On the 2×2 core of
// gather.go, the flip from left to right exchanges pieces 1 and 2, and 4 and 8:
//
//	┌─────┐    ┌─────┐
//	│ 1 2 │ ←→ │ 2 1 │
//	│ 4 8 │    │ 8 4 │
//	└─────┘    └─────┘
//
// A block that is stored flipped holds the positions on the left. First, swaps
// bring the right pieces into the lanes. Here one is enough: lane 1, which has
// piece 1 and not 2, changes places with lane 2. What is then still wrong is the
// order of whole words, which costs nothing more as they are ORed into place.
//
//	          as stored      lanes swapped    words 0, 2, 1, 3
//	word 0    0  2  1  3       0  1  2  3        0  1  2  3
//	word 1    8 10  9 11   →   8  9 10 11   →    4  5  6  7
//	word 2    4  6  5  7       4  5  6  7        8  9 10 11
//	word 3   12 14 13 15      12 13 14 15       12 13 14 15
//
// The flip on the diagonal exchanges 2 and 4, a lane's piece and a word's. That
// swap is between two words: lanes 2 and 3 of word 0 with lanes 0 and 1 of word
// 1, and likewise for words 2 and 3.

// A turn undoes one symmetry.
type turn struct {
	swaps []step
	words []uint16 // where each word comes from
}

func newTurn(layout *index.Layout, by game.Symmetry, laneBits int) turn {
	// Bit i of a core stands at bit at[i] of the turned one.
	at := make([]int, bits.Len(uint(layout.Cores()-1)))
	for i := range at {
		_, image := layout.Split(layout.Transform(layout.Position(0, 1<<i).Bits(), by))
		at[i] = bits.TrailingZeros(uint(image))
	}
	t := turn{words: make([]uint16, layout.Cores()>>laneBits)}
	for i := range laneBits {
		if at[i] != i {
			t.swaps = append(t.swaps, swapping(i, at[i]))
			other := slices.Index(at, i)
			at[i], at[other] = i, at[i]
		}
	}
	for word := 1; word < len(t.words); word++ {
		low := bits.TrailingZeros(uint(word))
		t.words[word] = t.words[word&(word-1)] | 1<<(at[laneBits+low]-laneBits)
	}
	return t
}

// swapping returns the step that exchanges each position that has the low bit
// and not the high one with the position that has them the other way round.
// The low bit is a lane's.
func swapping(low, high int) step {
	if high < wordBits {
		return step{lane: 1<<high - 1<<low, lanes: lanesWith[1<<low] &^ lanesWith[1<<high]}
	}
	return step{word: 1 << (high - wordBits), lane: 1 << low, lanes: ^lanesWith[1<<low]}
}

// back ORs a turned block into dst, and clears it.
func (t turn) back(dst, turned []uint64) {
	swap(turned, t.swaps)
	dst = dst[:len(t.words)]
	for i, from := range t.words {
		dst[i] |= turned[from]
	}
	clear(turned)
}

// swapPlain exchanges the lanes that each step touches with their partners,
// which lie in an earlier word or the same one, and in higher lanes. To exchange
// two bits is to flip both if they differ.
func swapPlain(block []uint64, swaps []step) {
	for _, s := range swaps {
		shift := s.lane & 63
		for i := s.word; i < len(block); i = (i + 1) | s.word {
			differ := (block[i-s.word]>>shift ^ block[i]) & s.lanes
			block[i] ^= differ
			block[i-s.word] ^= differ << shift
		}
	}
}
