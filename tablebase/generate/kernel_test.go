package generate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
)

func randomWords(rng *rand.Rand, n int) []uint64 {
	words := make([]uint64, n)
	for i := range words {
		words[i] = rng.Uint64() & rng.Uint64()
	}
	return words
}

// The blocks lie inside longer slices, so that a write beyond them shows too.
func TestGatherEqualsItsPlainTwin(t *testing.T) {
	rng, results := rand.New(rand.NewPCG(2, 2)), coding{laneBits: wordBits}
	for size := 4; size <= 2048; size *= 2 {
		for range 200 {
			moves := make([]step, rng.IntN(4))
			for i := range moves {
				moves[i] = results.taking(rng.IntN(64*size) & rng.IntN(64*size))
			}
			src, got := randomWords(rng, size), randomWords(rng, size+10)
			want := slices.Clone(got)
			gather(got[5:][:size], src, moves)
			gatherPlain(want[5:][:size], src, moves)
			if !slices.Equal(got, want) {
				t.Fatalf("gathering %+v over %d words differs from the plain loop", moves, size)
			}
		}
	}
}

func TestSwapEqualsItsPlainTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for low := range wordBits {
		for high := low + 1; high < 16; high++ {
			swaps, got := []step{swapping(low, high), swapping(0, 7)}, randomWords(rng, 1024+10)
			want := slices.Clone(got)
			swap(got[5:][:1024], swaps)
			swapPlain(want[5:][:1024], swaps)
			if !slices.Equal(got, want) {
				t.Errorf("swapping bits %d and %d differs from the plain loop", low, high)
			}
		}
	}
}

// The comments' examples have words of four lanes, which are the low four of a real word.
func TestWorkedExamples(t *testing.T) {
	leftColumn := step{word: 1, lane: 1, lanes: 0b1010}
	dst := make([]uint64, 4)
	gather(dst, []uint64{0b0001, 0b1111, 0b0110, 0b1111}, []step{leftColumn})
	if want := []uint64{0, 0b0010, 0, 0b1000}; !slices.Equal(dst, want) {
		t.Errorf("gathering gives %04b, want %04b", dst, want)
	}

	const position10 = 0b0010 // flipped, it is stored in lane 1 of word 1
	dst = make([]uint64, 4)
	turn{swaps: []step{swapping(0, 1)}, words: []uint16{0, 2, 1, 3}}.back(dst, []uint64{0, position10, 0, 0})
	if want := []uint64{0, 0, 0b0100, 0}; !slices.Equal(dst, want) {
		t.Errorf("turning gives %04b, want %04b", dst, want)
	}

	words := [abreast]uint64{0b0000, 0b0011}
	resultCoding(game.Normal, []int{1, 2, 1 + 2}).settle(&words)
	if got, want := [2]uint64{words[0] & 15, words[1] & 15}, [2]uint64{0b0001, 0b0100}; got != want {
		t.Errorf("settling gives %04b, want %04b", got, want)
	}
}
