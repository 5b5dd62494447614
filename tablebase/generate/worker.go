package generate

import (
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A worker solves one block after another, in scratch space that is small
// enough to stay in its core's cache.
type worker struct {
	*solver
	sums  [8]sum // by symmetry; the first is the block being solved
	moves []game.Move
}

// A sum gathers the children whose blocks are stored turned the same way, so
// that it can be turned back once for all of them.
type sum struct {
	words   []uint64
	whole   [][]uint64 // children by moves that leave the core alone
	shifted []child    // the others
}

type child struct {
	block []uint64
	taken part
}

func newWorker(s *solver) *worker {
	w := &worker{solver: s}
	for by := range w.sums {
		w.sums[by].words = make([]uint64, s.size)
	}
	return w
}

func (w *worker) solve(i int) {
	block := w.sums[0].words
	if w.rings[i] == 0 {
		block[0] = w.empty
	}
	w.findChildren(w.rings[i])
	w.gatherChildren()
	w.sweepCore(block)
	copy(w.block(i), block)
	clear(block)
}

// findChildren sorts the moves that touch the ring into the sums.
func (w *worker) findChildren(ring uint64) {
	w.moves = w.layout.Position(ring, w.layout.Cores()-1).AppendMoves(w.moves[:0])
	for _, m := range w.moves {
		taken := m.Taken().Bits()
		if taken&ring == 0 {
			continue
		}
		least, by := w.layout.Least(ring &^ taken)
		s, block := &w.sums[by], w.block(w.place[least])
		if _, core := w.layout.Split(w.layout.Transform(taken, by)); core == 0 {
			s.whole = append(s.whole, block)
		} else {
			s.shifted = append(s.shifted, child{block, w.split(core)})
		}
	}
}

func (w *worker) gatherChildren() {
	for by := range w.sums {
		s := &w.sums[by]
		gatherWhole(s.words, s.whole)
		for _, c := range s.shifted {
			gatherLong(s.words, c.block, c.taken)
		}
		if by > 0 && len(s.whole)+len(s.shifted) > 0 {
			w.turns[by].back(w.sums[0].words, s.words)
		}
		s.whole, s.shifted = s.whole[:0], s.shifted[:0]
	}
}

// sweepCore settles a block's words in order. When the count of words carries
// into a bit, the words just finished are the next ones without that piece, so
// the moves whose top bit it is are gathered from the former into the latter.
func (w *worker) sweepCore(block []uint64) {
	block[0] = w.settle(block[0])
	for at := 1; at < len(block); at++ {
		carry := bits.TrailingZeros(uint(at))
		with, without := block[at:at+1<<carry], block[at-1<<carry:at]
		for _, p := range w.inside[carry] {
			if carry < 3 {
				gather(with, without, p)
			} else {
				gatherLong(with, without, p)
			}
		}
		block[at] = w.settle(block[at])
	}
}
