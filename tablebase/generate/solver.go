package generate

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// A solver solves a board a block at a time. It never asks a position for its
// moves: it applies each move to a whole block at once, as an OR of words.
//
// A word first gathers what its positions can reach, and is then settled into
// what they offer to the positions that can reach them. What the bits mean is
// up to a coding, so one solver makes every kind of table.
//
// README.md draws the steps of one block, under "Ring and core". Each has a
// worked example: gathering in gather.go, turning in turn.go, sweeping in
// worker.go, and settling in coding.go.
type solver struct {
	coding
	layout    *index.Layout
	rings     []uint64   // rising, and with each ring the least of its children
	homes     []home     // by ring number
	size      int        // words in a block
	stretches [][]uint64 // the words of all the blocks
	ringMoves []ringMove // the moves that take from the ring
	coreMoves [16][]step // the others that leave their word, by their top piece and without it, for woven blocks
	turns     [8]turn    // by symmetry
}

// A home says where a ring is stored: in which block, and turned by which symmetry.
type home uint32

func (h home) block() int        { return int(h >> 3) }
func (h home) by() game.Symmetry { return game.Symmetry(h & 7) }

// A ringMove is all the moves that take the same pieces from the ring, and so
// lead to the same block.
type ringMove struct {
	taken int       // as a ring number
	steps [8][]step // what each takes from the core, by the symmetry that the block is stored in
}

func newSolver(t index.Table, rings []uint64) *solver {
	s := &solver{layout: t.Layout(), rings: rings}
	var coreMoves []int
	for _, m := range s.layout.Position(0, s.layout.Cores()-1).Moves() {
		_, core := s.layout.Split(m.Taken().Bits())
		coreMoves = append(coreMoves, core)
	}
	s.coding = newCoding(t, coreMoves)
	for _, core := range coreMoves {
		s.addCoreMove(core)
	}
	for _, m := range s.layout.Position(s.layout.FullRing(), s.layout.Cores()-1).Moves() {
		s.addRingMove(m.Taken().Bits())
	}
	for _, by := range s.layout.Symmetries {
		s.turns[by] = newTurn(s.layout, by, s.laneBits)
	}
	s.homes = findHomes(s.layout, rings)
	s.size = s.layout.Cores() >> s.laneBits
	s.stretches = make([][]uint64, (len(rings)+stretch-1)/stretch)
	return s
}

func (s *solver) addCoreMove(taken int) {
	top := bits.Len(uint(taken)) - 1
	if top < s.laneBits {
		return // settling makes this move
	}
	rest := s.taking(taken - 1<<top)
	rest.word *= abreast
	s.coreMoves[top-s.laneBits] = append(s.coreMoves[top-s.laneBits], rest)
}

func (s *solver) addRingMove(taken uint64) {
	number := s.layout.RingNumber(taken)
	if number == 0 {
		return
	}
	i := slices.IndexFunc(s.ringMoves, func(m ringMove) bool { return m.taken == number })
	if i < 0 {
		i = len(s.ringMoves)
		s.ringMoves = append(s.ringMoves, ringMove{taken: number})
	}
	m := &s.ringMoves[i]
	for _, by := range s.layout.Symmetries {
		_, core := s.layout.Split(s.layout.Transform(taken, by))
		m.steps[by] = append(m.steps[by], s.taking(core))
	}
}

// findHomes lists the home of every ring that one of rings stands for.
func findHomes(layout *index.Layout, rings []uint64) []home {
	homes := make([]home, layout.RingNumber(layout.FullRing())+1)
	for i, least := range rings {
		for _, s := range layout.Symmetries {
			ring := layout.Transform(least, s)
			_, by := layout.Least(ring)
			homes[layout.RingNumber(ring)] = home(i)<<3 | home(by)
		}
	}
	return homes
}

func (s *solver) block(i int) []uint64 { return s.stretches[i/stretch][i%stretch*s.size:][:s.size] }

// appendBlock appends a block as the file holds it.
func (s *solver) appendBlock(dst []byte, i int) []byte { return s.encode(dst, s.block(i)) }

// stretch is the number of rings that are finished before any later one is begun,
// so that they can be written meanwhile. Each stretch has its own memory: Go may
// clear one large allocation on one core, which for 6×6 takes over a second.
const stretch = 4096

// run solves the blocks, a stretch at a time. After each, it tells finished how
// many blocks, from the first on, will not change again.
//
// A ring's children are less than it, and have fewer pieces. So the rings of a
// stretch that have equally many pieces, a level, need only earlier stretches
// and earlier levels, and can be shared among the cores.
func (s *solver) run(j *job, finished func(blocks int)) error {
	workers := sync.Pool{New: func() any { return newWorker(s) }}
	for start := 0; start < len(s.rings); start += stretch {
		end := min(start+stretch, len(s.rings))
		s.stretches[start/stretch] = make([]uint64, (end-start)*s.size)
		var levels [game.MaxSide * 4][]int
		for i := start; i < end; i++ {
			pieces := bits.OnesCount64(s.rings[i])
			levels[pieces] = append(levels[pieces], i)
		}
		for _, level := range levels {
			err := j.share(len(level), func(tasks iter.Seq[int]) error {
				w := workers.Get().(*worker)
				defer workers.Put(w)
				for task := range tasks {
					w.add(level[task])
				}
				w.flush()
				return nil
			})
			if err != nil {
				return err
			}
		}
		finished(end)
	}
	return nil
}
