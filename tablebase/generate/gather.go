package generate

// Gathering applies a move to every position of a block at once.
//
// Take a core of 2×2, and words of four lanes in place of 64. A position's
// number is the sum of its pieces. The top row chooses the lane, and the bottom
// row the word:
//
//	┌─────┐               lane 0   1   2   3
//	│ 1 2 │ lane     word 0    0   1   2   3
//	│ 4 8 │ word     word 1    4   5   6   7
//	└─────┘          word 2    8   9  10  11
//	                 word 3   12  13  14  15
//
// The move that takes the left column, 1+4, can be made from 5, 7, 13 and 15,
// and leaves 0, 2, 8 and 10. Each child stands one word up and one lane to the
// left of its parent:
//
//	     src              dst
//	word 0   a . b .      . . . .
//	word 1   . . . .      . a . b     dst[1] |= src[0] << 1 & 0b1010
//	word 2   c . d .      . . . .
//	word 3   . . . .      . c . d     dst[3] |= src[2] << 1 & 0b1010
//
// So the move is step{word: 1, lane: 1, lanes: 0b1010}, and costs a shift, an
// AND and an OR for each word that has its pieces. If the move takes from the
// ring too, src is the block of the ring that it leaves.

// A step pairs positions that lie a fixed distance apart in a block. It touches
// the words whose numbers have all the bits of word, and in them, the lanes.
type step struct {
	word, lane int // the distance
	lanes      uint64
}

// taking returns the step between the positions that have some pieces of the
// core, and the same positions without them.
func (c coding) taking(pieces int) step {
	lane := pieces & (1<<c.laneBits - 1)
	return step{word: pieces >> c.laneBits, lane: lane, lanes: lanesWith[lane]}
}

// gatherPlain applies moves: each position of dst that has a move's pieces
// reaches the position of src without them. The blocks are equally long, and a
// power of two that is at least four. It is the twin of the vector code that
// gather runs where it can.
func gatherPlain(dst, src []uint64, moves []step) {
	for _, m := range moves {
		shift, lanes := m.lane&63, m.lanes
		// (i + 1) | m.word is the next number that has all the bits of m.word.
		if m.word%4 != 0 {
			for i := m.word; i < len(dst); i = (i + 1) | m.word {
				dst[i] |= src[i-m.word] << shift & lanes
			}
			continue
		}
		// The same, for words that lie together in fours. This saves an eighth
		// of the time of BenchmarkFirstRings, where there is no vector code.
		for i := m.word; i < len(dst); i = (i + 4) | m.word {
			d, s := (*[4]uint64)(dst[i:]), (*[4]uint64)(src[i-m.word:])
			d[0] |= s[0] << shift & lanes
			d[1] |= s[1] << shift & lanes
			d[2] |= s[2] << shift & lanes
			d[3] |= s[3] << shift & lanes
		}
	}
}

// lanesWith[n] has the bits of a word whose numbers contain all the bits of n.
var lanesWith = func() (masks [64]uint64) {
	for n := range masks {
		for lane := n; lane < 64; lane = (lane + 1) | n {
			masks[n] |= 1 << lane
		}
	}
	return masks
}()
