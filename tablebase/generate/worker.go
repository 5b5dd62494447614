package generate

import "math/bits"

// abreast is the number of blocks that are swept together. Settling a word is
// a chain of loads, each waiting for the last, and the processor runs four such
// chains in little more time than one: for 6×6, settling takes a quarter of the
// time that it would block by block. Four words also fill a vector.
const abreast = 4

// A worker solves blocks that do not need each other, in scratch space that is
// small enough to stay in its core's cache.
type worker struct {
	*solver
	sums    [8][]uint64 // by symmetry: what is gathered from children stored turned that way
	waiting []int       // blocks that are gathered, but not yet swept
	woven   []uint64    // word i of the n'th waiting block is at i*abreast + n
}

func newWorker(s *solver) *worker {
	w := &worker{solver: s, woven: make([]uint64, abreast*s.size)}
	for _, by := range s.layout.Symmetries {
		w.sums[by] = make([]uint64, s.size)
	}
	return w
}

// add starts on a block. It is solved, at the latest, when flush returns.
func (w *worker) add(i int) {
	gathered := w.gatherChildren(w.rings[i])
	woven := w.woven[len(w.waiting):]
	for at, word := range gathered {
		woven[at*abreast] = word
	}
	clear(gathered)
	w.waiting = append(w.waiting, i)
	if len(w.waiting) == abreast {
		w.flush()
	}
}

// flush finishes the waiting blocks. If there are fewer than abreast, the spare
// words are swept too, and thrown away.
func (w *worker) flush() {
	if len(w.waiting) == 0 {
		return
	}
	w.sweepCore()
	for n, i := range w.waiting {
		block, woven := w.block(i), w.woven[n:]
		for at := range block {
			block[at] = woven[at*abreast]
		}
	}
	w.waiting = w.waiting[:0]
}

// gatherChildren applies every move that takes from the ring. The children
// that are stored turned the same way share a sum, which is turned back once.
func (w *worker) gatherChildren(ring uint64) []uint64 {
	if ring == 0 {
		w.sums[0][0] = w.empty
	}
	var used [8]bool
	number := w.layout.RingNumber(ring)
	for i := range w.ringMoves {
		m := &w.ringMoves[i]
		if number&m.taken != m.taken {
			continue
		}
		child := w.homes[number-m.taken]
		gather(w.sums[child.by()], w.block(child.block()), m.steps[child.by()])
		used[child.by()] = true
	}
	for _, by := range w.layout.Symmetries[1:] {
		if used[by] {
			w.turns[by].back(w.sums[0], w.sums[by])
		}
	}
	return w.sums[0]
}

// sweepCore applies the moves inside the core, and settles the words in order.
//
// A word can be settled once all its children are. When the count of words
// carries into a bit, the words just finished are the next ones without that
// piece. So that is the time to gather the moves whose top piece it is, from
// the former into the latter. On the 2×2 core of gather.go:
//
//	                                                       settle word 0
//	1 carries into piece 4: gather 4, 4+1       0   → 1    settle word 1
//	2 carries into piece 8: gather 8, 8+2, 8+4  0,1 → 2,3  settle word 2
//	3 carries into piece 4: gather 4, 4+1       2   → 3    settle word 3
//
// The moves 1, 2 and 1+2 stay inside a word, and are left to settle.
func (w *worker) sweepCore() {
	w.settle((*[abreast]uint64)(w.woven))
	for word := 1; word < w.size; word++ {
		carry := bits.TrailingZeros(uint(word))
		at, length := word*abreast, abreast<<carry
		with, without := w.woven[at:at+length], w.woven[at-length:at]
		gather(with, without, w.coreMoves[carry])
		w.settle((*[abreast]uint64)(with))
	}
}
