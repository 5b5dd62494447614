package generate

import (
	"encoding/binary"
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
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

// movesLeftCoding gives each position a word. It gathers its [reach], and settles
// to the one bit that is its own moves left.
func movesLeftCoding(rule game.Rule) coding {
	return coding{
		settle: func(word uint64) uint64 { return 1 << (reach(word).movesLeft(rule) & 63) },
		encode: func(dst []byte, settled []uint64) []byte {
			for _, word := range settled {
				dst = append(dst, byte(bits.TrailingZeros64(word)))
			}
			return dst
		},
	}
}

// resultCoding packs 64 positions into a word, under the misère rule. A bit
// gathers whether its position reaches a loss, and settles to whether it is one.
//
// Some of the core's moves stay inside a word. There, the lowest position that
// is not yet a win is a loss, and makes wins of all that reach it. A table does
// that for eight positions at a time, with no branch.
func resultCoding(coreMoves []int) coding {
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
	return coding{
		laneBits: wordBits,
		empty:    1,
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
