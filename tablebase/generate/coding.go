package generate

import (
	"encoding/binary"
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// wordBits is the number of bits that name one of the 64 in a word.
const wordBits = 6

// Settling turns what a position has gathered into what it offers its parents.
//
// Where a word is one position, that is its value. With the last piece winning,
// a row of three can leave nothing, one piece, two together, or two apart:
//
//	leaves       . . .   ● . .   ● ● .   ● . ●    gathered   settled
//	moves left     0       1       1       2       0b0111    0b0010: it wins in 1
//	heap size      0       1       2       0       0b0111    0b1000: 3 is missing
//
// Where a word is many positions, some moves stay inside it, and settling makes
// them. Going up the lanes, a position that is not yet a win is a loss, and
// makes wins of all that reach it. Here are words 0 and 1 of the 2×2 core of
// gather.go, with the last piece winning; W is a win and L a loss:
//
//	                 . .   ● .   . ●   ● ●        . .   ● .   . ●   ● ●
//	                 . .   . .   . .   . .        ● .   ● .   ● .   ● .
//	gathered          ?     ?     ?     ?          W     W     ?     ?
//	first loss        L     W     W     W          W     W     L     W
//	settled           1     0     0     0          0     0     1     0
//
// In word 1, lanes 0 and 1 have gathered a win, since they can take everything.
// Lane 2, the diagonal, has none, so it is a loss, and lane 3 wins by leaving it.

// A coding says what the bits of a solver's words mean.
type coding struct {
	laneBits int                    // a word holds 1<<laneBits positions, its lanes
	empty    uint64                 // what the empty board has gathered, having no move
	settle   func(*[abreast]uint64) // from all that a word can reach to what it offers
	encode   func(dst []byte, settled []uint64) []byte
}

func newCoding(t index.Table, coreMoves []int) coding {
	switch t.Values {
	case index.Results:
		return resultCoding(t.Rule, coreMoves)
	case index.HeapSizes:
		// The heap size is the least that no move leaves.
		return byteCoding(func(words *[abreast]uint64) {
			for n, sizes := range words {
				words[n] = 1 << bits.TrailingZeros64(^sizes)
			}
		})
	case index.MovesLeft:
	}
	return byteCoding(func(words *[abreast]uint64) {
		for n, lengths := range words {
			words[n] = 1 << reach(lengths).movesLeft(t.Rule)
		}
	})
}

// byteCoding gives each position a word. It gathers the set of values that its
// moves leave, and settles to the one bit that is its own value.
func byteCoding(settle func(*[abreast]uint64)) coding {
	return coding{
		settle: settle,
		encode: func(dst []byte, settled []uint64) []byte {
			for _, word := range settled {
				dst = append(dst, byte(bits.TrailingZeros64(word)))
			}
			return dst
		},
	}
}

// resultCoding packs 64 positions into a word. A bit gathers whether its
// position reaches a loss, and settles to whether it is one. A table goes up
// eight lanes at a time, with no branch.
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
		settle: func(words *[abreast]uint64) {
			a, b, c, d := words[0], words[1], words[2], words[3]
			for at := range wins {
				follow, shift := &wins[at], 8*at
				a |= follow[byte(a>>shift)]
				b |= follow[byte(b>>shift)]
				c |= follow[byte(c>>shift)]
				d |= follow[byte(d>>shift)]
			}
			words[0], words[1], words[2], words[3] = ^a, ^b, ^c, ^d
		},
		encode: func(dst []byte, settled []uint64) []byte {
			for _, losses := range settled {
				dst = binary.LittleEndian.AppendUint64(dst, ^losses)
			}
			return dst
		},
	}
}
