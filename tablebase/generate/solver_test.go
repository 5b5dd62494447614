package generate

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
	"github.com/tactix-game/tactix/tablebase/internal/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var large6x6 = square(6, game.Misere)

// square returns the table that says who wins on a square board.
func square(side uint8, rule game.Rule) index.Table {
	full, _ := game.FullBoard(int(side), int(side))
	place, _ := index.Find(full, rule, func(index.Table) bool { return true })
	return place.Table
}

// solve solves a table, and writes nothing.
func solve(j *job, t index.Table) (solution, error) {
	blocks, run := prepare(t)
	return blocks, run(j, func(int) {})
}

// A solved is some or all of a table, as the file would hold it.
type solved struct {
	index.Table
	blocks map[uint64][]byte
}

func solveRings(t *testing.T, table index.Table, rings []uint64) solved {
	s := newSolver(table, rings)
	check(t, s.run(newJob(t.Context(), nil), func(int) {}))
	blocks := map[uint64][]byte{}
	for i, ring := range rings {
		blocks[ring] = s.appendBlock(nil, i)
	}
	return solved{table, blocks}
}

func solveAll(t *testing.T, side uint8, rule game.Rule) solved {
	table := square(side, rule)
	return solveRings(t, table, table.Layout().Rings())
}

func (s solved) value(bits uint64) (win bool, movesLeft int) {
	ring, core := s.Layout().Locate(bits)
	return s.Value(s.blocks[ring], core)
}

// on5x5 returns what keep makes of the value of each position of 5×5, in the order of the textbook loop.
// The 512 positions with one border share a block and a symmetry, so those are found only once.
func (s solved) on5x5(keep func(win bool, movesLeft int) byte) []byte {
	five, layout := square(5, game.Misere).Layout(), s.Layout()
	numberOf := func(bits uint64) (n int) {
		for row := range 5 {
			n |= int(bits>>(8*row)&31) << (5 * row)
		}
		return n
	}
	var numbers [512]int
	var cores [8][512]int
	for i := range numbers {
		inside := five.Position(0, i).Bits()
		numbers[i] = numberOf(inside)
		for _, by := range layout.Symmetries {
			_, cores[by][i] = layout.Split(layout.Transform(inside, by))
		}
	}
	values := make([]byte, 1<<25)
	for border, left := uint64(0), 1<<16; left > 0; border, left = (border-five.FullRing())&five.FullRing(), left-1 {
		_, by := layout.Least(border & layout.FullRing())
		ring, core := layout.Locate(border)
		block, number := s.blocks[ring], numberOf(border)
		for i := range numbers {
			values[number|numbers[i]] = keep(s.Value(block, core|cores[by][i]))
		}
	}
	return values
}

func wantSameValues(t *testing.T, got, want []byte) {
	t.Helper()
	for n := range want {
		if got[n] != want[n] {
			t.Fatalf("position %025b has the value %d, want %d", n, got[n], want[n])
		}
	}
}

func Test5x5EqualsAPlainSieve(t *testing.T) {
	t.Parallel()
	wantSameValues(t, sieve(4), textbook(4))
	lengths := solveAll(t, 5, game.Misere).on5x5(func(_ bool, movesLeft int) byte { return byte(movesLeft) })
	wantSameValues(t, lengths, sieve(5))
}

func Test5x5AgreesWith4x4(t *testing.T) {
	for _, rule := range []game.Rule{game.Misere, game.Normal} {
		small, large := solveAll(t, 4, rule), solveAll(t, 5, rule)
		for p := range game.TacTix.Start().All() {
			_, want := small.value(p.Bits())
			for _, shift := range []int{0, 1, 8, 9} {
				if _, got := large.value(p.Bits() << shift); got != want {
					t.Fatalf("%v, %v, shifted by %d: %d moves left, want %d", p, rule, shift, got, want)
				}
			}
		}
	}
}

// In a 5×5 corner of 6×6, the ring has only nine squares.
func TestBitSolverAgreesWithByteSolver(t *testing.T) {
	for _, rule := range []game.Rule{game.Misere, game.Normal} {
		t.Run(rule.String(), func(t *testing.T) { testCornerOf6x6(t, square(6, rule)) })
	}
}

func testCornerOf6x6(t *testing.T, table index.Table) {
	t.Parallel()
	corner, _ := game.FullBoard(5, 5)
	squares, _ := table.Layout().Split(corner.Bits())
	var rings []uint64
	for ring := squares; len(rings) == 0 || ring != squares; ring = (ring - 1) & squares {
		least, _ := table.Layout().Least(ring)
		rings = append(rings, least)
	}
	if len(rings) != 512 {
		t.Fatalf("the corner has %d rings, want 512", len(rings))
	}
	slices.Sort(rings)
	wantAgreementWith5x5(t, solveRings(t, table, slices.Compact(rings)))
}

func wantAgreementWith5x5(t *testing.T, large solved) {
	result := func(win bool, _ int) byte {
		if win {
			return 1
		}
		return 0
	}
	wantSameValues(t, large.on5x5(result), solveAll(t, 5, large.Rule).on5x5(result))
}

func TestTurnsUndoTheirSymmetry(t *testing.T) {
	layout, rng := large6x6.Layout(), rand.New(rand.NewPCG(1, 1))
	for by := range game.Symmetry(8) {
		turned, got, want := make([]uint64, 1024), make([]uint64, 1024), make([]uint64, 1024)
		for range 5000 {
			core := rng.IntN(layout.Cores())
			_, image := layout.Split(layout.Transform(layout.Position(0, core).Bits(), by))
			want[core/64] |= 1 << (core % 64)
			turned[image/64] |= 1 << (image % 64)
		}
		newTurn(layout, by, wordBits).back(got, turned)
		if !slices.Equal(got, want) {
			t.Errorf("symmetry %d is not undone", by)
		}
	}
}

func TestContentsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := solveAll(t, 5, game.Normal)
	for _, cores := range []int{2, 7} {
		runtime.GOMAXPROCS(cores)
		for ring, block := range solveAll(t, 5, game.Normal).blocks {
			if !bytes.Equal(block, want.blocks[ring]) {
				t.Fatalf("block %x differs on %d cores", ring, cores)
			}
		}
	}
}

// The digests pin the layout of format 1: if one changes, so must the format.
// The digests are of tables whose every value Test6x6 derives again.
func TestDefaultFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "tactix.db")
	_, err := File(t.Context(), path, Options{})
	check(t, err)
	file, err := store.Open(path)
	check(t, err)
	defer file.Close()
	var reports []Report
	for _, table := range file.Tables() {
		report, err := summarize(newJob(t.Context(), nil), file, table)
		check(t, err)
		reports = append(reports, report)
	}
	const want = "[{tactix/5x5/misere 33554432 3177421 0 4b51ff52129ed1d2acf222481bd082a9066bc89496e4f37dba2f5cd77b1912a6} " +
		"{tactix/5x5/normal 33554432 3212864 0 f265cff37b4d36d9199b1b9aa7e9db532ffe7b4df8732122cb0cd7d4ec45a57c} " +
		"{tactix/4x6/misere 16777216 1637494 0 1ffabb85d6a7be39bf8b1c90ee7ee8c8616d9417d3e4cdcd20d412ba9671121f} " +
		"{tactix/4x6/normal 16777216 1647140 0 0e197dff784a9185b11356eed359326d8c022fc8eae7bfba49d5ce5d97fa8b90} " +
		"{tactix/5x5/heaps 33554432 3212864 0 d05464e74c39b2bc639255a2b2659724cfbdb4d29e78b7639c778f8964eff64b}]"
	if got := fmt.Sprint(reports[len(reports)-5:]); got != want {
		t.Errorf("the report (table, positions, losses, sampled, digest) is\n%s\nwant\n%s", got, want)
	}
	info, err := os.Stat(path)
	check(t, err)
	if planned := plan(index.Tables(DefaultSide, game.Misere), nil).Disk; info.Size() > planned {
		t.Errorf("the file has %d bytes, more than the %d planned", info.Size(), planned)
	}
}

func Test6x6(t *testing.T) {
	path := os.Getenv("TACTIX_6X6")
	if path == "" {
		t.Skip("this is the long test: set TACTIX_6X6 to an absolute path with room for 1.2 GiB")
	}
	_, err := File(t.Context(), path, Options{Side: 6})
	check(t, err)
	file, err := store.Open(path)
	check(t, err)
	defer file.Close()

	large, j := solved{large6x6, map[uint64][]byte{}}, newJob(t.Context(), nil)
	report, err := summarize(j, file, large.Table)
	check(t, err)
	_, err = Verify(t.Context(), path, nil) // the smaller tables too
	check(t, err)
	const want = "{tactix/6x6/misere 68719476736 5166659293 1055808 e1cc930baa5eb20772a0ff9d7454f84a8469c21a63a7912c14ec4a102461eeca}"
	if got := fmt.Sprint(report); got != want {
		t.Errorf("the report (table, positions, losses, sampled, digest) is\n%s\nwant\n%s", got, want)
	}
	check(t, file.View(func(tx *store.Tx) error {
		for _, ring := range large.Layout().Rings() {
			large.blocks[ring], err = tx.Block(large.Table, ring)
			check(t, err)
		}
		full, _ := game.FullBoard(6, 6)
		if win, _ := large.value(full.Bits()); win {
			t.Error("the full board wins")
		}
		wantAgreementWith5x5(t, large) // the other three corners are turns of this one
		return nil
	}))
}

func TestNormalRuleOn6x6(t *testing.T) {
	if os.Getenv("TACTIX_6X6") == "" {
		t.Skip("this is a long test: set TACTIX_6X6")
	}
	large := solveAll(t, 6, game.Normal)
	losses := int64(0)
	for ring, block := range large.blocks {
		losses += int64(large.Layout().ClassSize(ring) * countLosses(large.Table, block))
	}
	if want := int64(5_414_778_472); losses != want {
		t.Errorf("there are %d losses, want %d", losses, want)
	}
	top, _ := game.FullBoard(3, 6)
	for half := range top.All() {
		p := large.Layout().Position(half.Bits(), 0)
		if win, _ := large.value(p.Bits() | p.Transform(game.HalfTurn).Bits()); win {
			t.Fatalf("%v with its twins is a win, though the second player can copy", p)
		}
	}
	wantAgreementWith5x5(t, large)
}
