package generate

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

// samplesPerBlock is how many values of each block of 6×6 are derived again.
// All 65,536 would take hours.
const samplesPerBlock = 8

// A Report describes one table that [Verify] found sound.
type Report struct {
	Table     string // such as "tactix/4x4/misere"
	Positions int64  // symmetric ones each counted
	Losses    int64  // for the player to move
	Sampled   int64  // values derived again, if only a random sample was; else 0
	Digest    string // SHA-256 of the blocks in order: the file's own bytes vary between runs
}

// Verify checks every checksum in the file, and that each value follows from
// its children's; on 6×6, a random sample of about a million values. It calls
// onProgress, if not nil, as [Options.OnProgress] describes.
func Verify(ctx context.Context, path string, onProgress func(Progress)) (reports []Report, err error) {
	file, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	j := newJob(ctx, onProgress)
	for _, t := range file.Tables() {
		report, err := summarize(j, file, t)
		if err == nil {
			err = checkValues(j, file, t)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		reports = append(reports, report)
	}
	return reports, nil
}

// eachBlock visits a table's blocks in order, and so checks their checksums.
func eachBlock(j *job, file *store.File, t index.Table, visit func(ring uint64, block []byte)) error {
	j.begin("reading", t)
	return file.EachBlock(t, func(ring uint64, block []byte) error {
		visit(ring, block)
		return j.advance()
	})
}

func summarize(j *job, file *store.File, t index.Table) (Report, error) {
	layout, digest := t.Layout(), sha256.New()
	report := Report{Table: t.String()}
	err := eachBlock(j, file, t, func(ring uint64, block []byte) {
		digest.Write(block)
		classSize := int64(layout.ClassSize(ring))
		report.Positions += classSize * int64(layout.Cores())
		report.Losses += classSize * int64(countLosses(t, block))
		if t.Values == index.Results {
			report.Sampled += samplesPerBlock
		}
	})
	report.Digest = hex.EncodeToString(digest.Sum(nil))
	return report, err
}

func countLosses(t index.Table, block []byte) (n int) {
	for i, b := range block {
		if t.Values == index.Results {
			n += bits.OnesCount8(^b)
		} else if win, _ := t.Value(block, i); !win {
			n++
		}
	}
	return n
}

// checkValues works values out again from their children's, by the rules of the
// game and not by the solvers' short cuts.
func checkValues(j *job, file *store.File, t index.Table) error {
	j.begin("checking", t)
	layout := t.Layout()
	return j.share(len(layout.Rings()), func(tasks iter.Seq[int]) error {
		return file.View(func(tx *store.Tx) error {
			c := checker{tx: tx, table: t}
			for i := range tasks {
				for _, core := range coresToCheck(t) {
					if err := c.check(layout.Position(layout.Rings()[i], core)); err != nil {
						return err
					}
				}
			}
			return nil
		})
	})
}

func coresToCheck(t index.Table) []int {
	all := t.Layout().Cores()
	if t.Values != index.Results {
		return rand.Perm(all)
	}
	cores := make([]int, samplesPerBlock)
	for i := range cores {
		cores[i] = rand.IntN(all)
	}
	return cores
}

// A checker has its own moves and its own rule for values, so that a mistake in
// the solver's does not pass twice. It shares only the index, through which
// every lookup reads the file.
type checker struct {
	tx       *store.Tx
	table    index.Table
	children []uint64 // reused from one position to the next
}

func (c *checker) check(p game.Position) error {
	if c.table.Values == index.HeapSizes {
		return c.checkHeapSize(p)
	}
	wantWin, wantLeft, err := c.valueFromChildren(p)
	if err != nil {
		return err
	}
	win, left, err := c.storedValue(p.Bits())
	if err != nil {
		return err
	}
	if win != wantWin || c.table.Values == index.MovesLeft && left != wantLeft {
		return c.wrong(p)
	}
	return nil
}

func (c *checker) wrong(p game.Position) error {
	return fmt.Errorf("%w: in %v, the value of %v does not follow from its moves", store.ErrDamaged, c.table, p)
}

// checkHeapSize checks that moves leave every smaller size, and none the same.
func (c *checker) checkHeapSize(p game.Position) error {
	var left [256]bool
	c.children = appendBoardChildren(c.children[:0], p)
	for _, child := range c.children {
		block, core, err := c.blockOf(child)
		if err != nil {
			return err
		}
		left[block[core]] = true
	}
	block, core, err := c.blockOf(p.Bits())
	if err == nil && int(block[core]) != slices.Index(left[:], false) {
		return c.wrong(p)
	}
	return err
}

// valueFromChildren takes the quickest win, or else the slowest loss.
func (c *checker) valueFromChildren(p game.Position) (win bool, movesLeft int, err error) {
	if p.Empty() {
		return c.table.Rule == game.Misere, 0, nil // the opponent took the last piece
	}
	if p.Kind() == game.TacTix {
		c.children = appendBoardChildren(c.children[:0], p)
	} else {
		c.children = appendHeapChildren(c.children[:0], p)
	}
	quickestWin, slowestLoss := math.MaxInt, 0
	for _, child := range c.children {
		opponentWins, left, err := c.storedValue(child)
		if err != nil {
			return false, 0, err
		}
		if opponentWins {
			slowestLoss = max(slowestLoss, left+1)
		} else {
			win = true
			quickestWin = min(quickestWin, left+1)
		}
	}
	if win {
		return true, quickestWin, nil
	}
	return false, slowestLoss, nil
}

// appendBoardChildren appends the bits of each board that one move leaves.
func appendBoardChildren(children []uint64, p game.Position) []uint64 {
	const right, down = 1, 8 // steps in a position's bits
	board := p.Bits()
	for first := range bits.Len64(board) {
		if board&(1<<first) == 0 {
			continue
		}
		children = append(children, board&^(1<<first))
		for _, step := range []int{right, down} {
			child := board &^ (1 << first)
			for next := first + step; board&(1<<next) != 0; next += step {
				child &^= 1 << next
				children = append(children, child)
			}
		}
	}
	return children
}

// appendHeapChildren appends the bits of each list of heaps that one move leaves.
func appendHeapChildren(children []uint64, p game.Position) []uint64 {
	const heapBits = 4
	heaps := p.Heaps()
	several := max(2, len(heaps)-1) // the queen takes from both of two heaps, or all but one of more
	for chosen := uint(1); chosen < 1<<len(heaps); chosen++ {
		count := bits.OnesCount(chosen)
		legal := count == 1 || p.Kind() == game.Queen && count == several
		if !legal {
			continue
		}
		smallest, oneFromEach := game.MaxHeap, uint64(0)
		for i, size := range heaps {
			if chosen&(1<<i) != 0 {
				smallest = min(smallest, size)
				oneFromEach += 1 << (i * heapBits)
			}
		}
		for n := 1; n <= smallest; n++ {
			children = append(children, p.Bits()-uint64(n)*oneFromEach)
		}
	}
	return children
}

func (c *checker) blockOf(position uint64) (block []byte, core int, err error) {
	ring, core := c.table.Layout().Locate(position)
	block, err = c.tx.Block(c.table, ring)
	return block, core, err
}

func (c *checker) storedValue(position uint64) (win bool, movesLeft int, err error) {
	block, core, err := c.blockOf(position)
	if err != nil {
		return false, 0, err
	}
	win, movesLeft = c.table.Value(block, core)
	return win, movesLeft, nil
}
