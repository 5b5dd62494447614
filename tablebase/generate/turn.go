package generate

import (
	"math/bits"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// A turn undoes a symmetry on a whole block. A symmetry only reorders the bits
// of a position's number, so it is a few swaps of two such bits, which bring
// the right ones into the lanes, and then a reordering of whole words.
type turn struct {
	swaps [][2]int // a lane's bit, and a higher one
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
			t.swaps = append(t.swaps, [2]int{i, at[i]})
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

// back ORs a turned block into dst, and clears it.
func (t turn) back(dst, turned []uint64) {
	for _, swap := range t.swaps {
		swapBits(turned, swap[0], swap[1])
	}
	for i, from := range t.words {
		dst[i] |= turned[from]
	}
	clear(turned)
}

// swapBits exchanges each position that has the low bit and not the high one
// with the position that has them the other way round.
func swapBits(block []uint64, low, high int) {
	if high < wordBits {
		mask, distance := lanesWith[1<<low]&^lanesWith[1<<high], (1<<high-1<<low)&63
		for i, word := range block {
			differ := (word ^ word>>distance) & mask
			block[i] = word ^ differ ^ differ<<distance
		}
		return
	}
	mask, distance, apart := ^lanesWith[1<<low], 1<<low&63, 1<<(high-wordBits)
	for i := apart; i < len(block); i = (i + 1) | apart {
		differ := (block[i-apart]>>distance ^ block[i]) & mask
		block[i] ^= differ
		block[i-apart] ^= differ << distance
	}
}
