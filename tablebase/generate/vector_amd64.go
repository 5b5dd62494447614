//go:build !purego

package generate

import "golang.org/x/sys/cpu"

// The vector code halves the time of BenchmarkFirstRings. The build tag purego
// leaves it out.

// gather is gatherPlain, four words at a time if the processor can.
func gather(dst, src []uint64, moves []step) {
	if cpu.X86.HasAVX2 {
		gatherAVX2(dst, src[:len(dst)], moves, &shuffles)
	} else {
		gatherPlain(dst, src, moves)
	}
}

// swap is swapPlain, four words at a time if the processor can.
func swap(block []uint64, swaps []step) {
	if cpu.X86.HasAVX2 {
		swapAVX2(block, swaps, &shuffles)
	} else {
		swapPlain(block, swaps)
	}
}

//go:noescape
func gatherAVX2(dst, src []uint64, moves []step, shuffles *[4]shuffle)

//go:noescape
func swapAVX2(block []uint64, swaps []step, shuffles *[4]shuffle)

// A shuffle is the part of a step that stays inside a vector of four words.
type shuffle struct {
	order   [8]uint32 // brings each word's partner to its place, by halves, for VPERMD
	touched [4]uint64 // all ones for a word that the step touches
}

// shuffles is indexed by the two low bits of a step's word.
var shuffles = [4]shuffle{
	{[8]uint32{0, 1, 2, 3, 4, 5, 6, 7}, [4]uint64{ones, ones, ones, ones}},
	{[8]uint32{2, 3, 0, 1, 6, 7, 4, 5}, [4]uint64{0, ones, 0, ones}},
	{[8]uint32{4, 5, 6, 7, 0, 1, 2, 3}, [4]uint64{0, 0, ones, ones}},
	{[8]uint32{6, 7, 4, 5, 2, 3, 0, 1}, [4]uint64{0, 0, 0, ones}},
}

const ones = 1<<64 - 1
