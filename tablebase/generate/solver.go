package generate

import (
	"iter"
	"math/bits"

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
// README.md draws the steps of one block, under "Ring and core".
type solver struct {
	coding
	layout *index.Layout
	rings  []uint64       // rising, and with each ring the least of its children
	place  map[uint64]int // in rings
	size   int            // words in a block
	words  []uint64       // all the blocks
	inside [16][]part     // the core's moves between words, by their top bit, and without it
	turns  [8]turn        // by symmetry
}

func newSolver(t index.Table, rings []uint64) *solver {
	s := &solver{layout: t.Layout(), rings: rings, place: make(map[uint64]int, len(rings))}
	var moves []int
	for _, m := range s.layout.Position(0, s.layout.Cores()-1).Moves() {
		_, core := s.layout.Split(m.Taken().Bits())
		moves = append(moves, core)
	}
	s.coding = newCoding(t, moves)
	for _, core := range moves {
		if top := bits.Len(uint(core)) - 1; top >= s.laneBits {
			s.inside[top-s.laneBits] = append(s.inside[top-s.laneBits], s.split(core-1<<top))
		}
	}
	s.size = s.layout.Cores() >> s.laneBits
	s.words = make([]uint64, len(rings)*s.size)
	for i, ring := range rings {
		s.place[ring] = i
	}
	for _, by := range s.layout.Symmetries {
		s.turns[by] = newTurn(s.layout, by, s.laneBits)
	}
	return s
}

func (s *solver) block(i int) []uint64 { return s.words[i*s.size:][:s.size] }

// appendBlock appends a block as the file holds it.
func (s *solver) appendBlock(dst []byte, i int) []byte { return s.encode(dst, s.block(i)) }

func (s *solver) run(j *job) error {
	var levels [game.MaxSide * 4][]int
	for i, ring := range s.rings {
		pieces := bits.OnesCount64(ring)
		levels[pieces] = append(levels[pieces], i)
	}
	for _, level := range levels {
		err := j.share(len(level), func(tasks iter.Seq[int]) error {
			w := newWorker(s)
			for task := range tasks {
				w.solve(level[task])
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
