package generate

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"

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
	return file.View(func(tx *store.Tx) error {
		for _, ring := range t.Layout().Rings() {
			block, err := tx.Block(t, ring)
			if err != nil {
				return err
			}
			visit(ring, block)
			if err := j.advance(); err != nil {
				return err
			}
		}
		return nil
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
		if t.ResultsOnly() {
			report.Sampled += samplesPerBlock
		}
	})
	report.Digest = hex.EncodeToString(digest.Sum(nil))
	return report, err
}

func countLosses(t index.Table, block []byte) (n int) {
	for i, b := range block {
		if t.ResultsOnly() {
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
	if !t.ResultsOnly() {
		return rand.Perm(all)
	}
	cores := make([]int, samplesPerBlock)
	for i := range cores {
		cores[i] = rand.IntN(all)
	}
	return cores
}

type checker struct {
	tx    *store.Tx
	table index.Table
	moves []game.Move
}

func (c *checker) check(p game.Position) error {
	wantWin := p.Empty() && c.table.Rule == game.Misere
	var children reach
	c.moves = p.AppendMoves(c.moves[:0])
	for _, m := range c.moves {
		win, left, err := c.value(p.Play(m))
		if err != nil {
			return err
		}
		wantWin = wantWin || !win
		children |= 1 << max(left, 0)
	}
	win, left, err := c.value(p)
	if err != nil {
		return err
	}
	if win != wantWin || !c.table.ResultsOnly() && left != int(children.movesLeft(c.table.Rule)) {
		return fmt.Errorf("%w: in %v, the value of %v does not follow from its moves", store.ErrDamaged, c.table, p)
	}
	return nil
}

func (c *checker) value(p game.Position) (win bool, movesLeft int, err error) {
	ring, core := c.table.Layout().Locate(p.Bits())
	block, err := c.tx.Block(c.table, ring)
	if err != nil {
		return false, 0, err
	}
	win, movesLeft = c.table.Value(block, core)
	return win, movesLeft, nil
}
