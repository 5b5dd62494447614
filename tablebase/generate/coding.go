package generate

import (
	"encoding/binary"
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// wordBits is the number of bits that name one of the 64 in a word.
const wordBits = 6

// A coding says what the bits of a solver's words mean.
type coding struct {
	laneBits int                 // a word holds 1<<laneBits positions, its lanes
	empty    uint64              // what the empty board has gathered, having no move
	settle   func(uint64) uint64 // from all that a word can reach to what it offers
	encode   func(dst []byte, settled []uint64) []byte
}

func newCoding(t index.Table, coreMoves []int) coding {
	switch t.Values {
	case index.Results:
		return resultCoding(t.Rule, coreMoves)
	case index.HeapSizes:
		// The heap size is the least that no move leaves.
		return byteCoding(func(sizes uint64) byte { return byte(bits.TrailingZeros64(^sizes)) })
	}
	return byteCoding(func(lengths uint64) byte { return reach(lengths).movesLeft(t.Rule) })
}

// byteCoding gives each position a word. It gathers the set of values that its
// moves leave, and settles to the one bit that is its own value.
func byteCoding(value func(children uint64) byte) coding {
	return coding{
		settle: func(word uint64) uint64 { return 1 << (value(word) & 63) },
		encode: func(dst []byte, settled []uint64) []byte {
			for _, word := range settled {
				dst = append(dst, byte(bits.TrailingZeros64(word)))
			}
			return dst
		},
	}
}

// resultCoding packs 64 positions into a word. A bit
// gathers whether its position reaches a loss, and settles to whether it is one.
//
// Some of the core's moves stay inside a word. There, the lowest position that
// is not yet a win is a loss, and makes wins of all that reach it. A table does
// that for eight positions at a time, with no branch.
func resultCoding(rule game.Rule, coreMoves []int) coding {
	var wins [8][256]uint64 // by byte of the word and its wins so far: the wins that follow
	for at := range wins {
		for known := range wins[at] {
			word := uint64(known) << (8 * at)
			for lane := 8 * at; lane < 8*(at+1); lane++ {
				for _, move := range coreMoves {
					if word>>lane&1 == 0 && lane&move == 0 && move < 64 {
						word |= 1 << (lane | move)
					}
				}
			}
			wins[at][known] = word
		}
	}
	var empty uint64
	if rule == game.Misere {
		empty = 1 // a win, as if it reached a loss
	}
	return coding{
		laneBits: wordBits,
		empty:    empty,
		settle: func(word uint64) uint64 {
			for at := range wins {
				word |= wins[at][byte(word>>(8*at))]
			}
			return ^word
		},
		encode: func(dst []byte, settled []uint64) []byte {
			for _, losses := range settled {
				dst = binary.LittleEndian.AppendUint64(dst, ^losses)
			}
			return dst
		},
	}
}
