package reason_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

var full = game.TacTix.Start()

// A set is of positions, and says nothing of the rest.
type set = map[game.Position]bool

var knownLosses set

// losses returns the table's losses of 4×4 when the last piece loses. The tests share them.
func losses(t *testing.T) set {
	if knownLosses != nil {
		return knownLosses
	}
	lost := set{}
	View(t, 4, func(v *tablebase.View) {
		for p := range full.All() {
			if !Must(v.Lookup(p, game.Misere)).Win {
				lost[p] = true
			}
		}
	})
	knownLosses = lost
	return lost
}

// unlike returns one of the boards for each likeness.
func unlike(boards set) map[reason.Likeness]game.Position {
	found := map[reason.Likeness]game.Position{}
	for p := range boards {
		found[reason.LikenessOf(p)] = p
	}
	return found
}

func where(boards set, holds func(game.Position) bool) set {
	found := maps.Clone(boards)
	maps.DeleteFunc(found, func(p game.Position, _ bool) bool { return !holds(p) })
	return found
}

func small(p game.Position) bool { return largest(p) <= 4 }

func symmetricAndLarge(p game.Position) bool { return p.Transform(game.HalfTurn) == p && !small(p) }

// answered reports whether some move leaves one of the boards.
func answered(p game.Position, boards set) bool {
	return slices.ContainsFunc(p.Moves(), func(m game.Move) bool { return boards[p.Play(m)] })
}

func TestStrategyBeatsEveryDefence(t *testing.T) {
	t.Parallel()
	beatsEveryDefence(t, reason.FourByFour.Start)
}

func beatsEveryDefence(t *testing.T, start game.Position) {
	seen, smalls := set{}, map[reason.Likeness]bool{}
	var defend func(p game.Position)
	defend = func(p game.Position) {
		if seen[p] {
			return
		}
		seen[p] = true
		if reason.Of(p, game.Misere).AllSmall() { // from here on, the strategy looks only at shapes
			if smalls[reason.LikenessOf(p)] {
				return
			}
			smalls[reason.LikenessOf(p)] = true
		}
		for _, m := range p.Moves() {
			after := p.Play(m)
			answers := reason.Strategy(p, m)
			if len(answers) == 0 && !after.Empty() {
				t.Fatalf("the strategy has no answer to %v from %v", m, p)
			}
			for _, answer := range answers {
				if !slices.Contains(after.Moves(), answer) || after.Play(answer).Empty() {
					t.Fatalf("the strategy answers %v from %v by %v, which is illegal or takes the last piece", m, p, answer)
				}
				defend(after.Play(answer))
			}
		}
	}
	defend(start)
	if !smalls[reason.LikenessOf(Board("1"))] {
		t.Errorf("the search never came down to one piece, in %d positions", len(seen))
	}
}

func TestNineShapes(t *testing.T) {
	table := map[string]string{ // the heaps, and what one move can leave; 0 is nothing
		"1":       "1: 0",
		"11":      "2: 0 1",
		"111":     "3: 0 1 1+1 2",
		"11/10":   "3: 1 1+1 2",
		"1111":    "4: 0 1 1+1 1+2 2 3",
		"111/100": "4: 1 1+1 1+2 2 3",
		"111/010": "2: 1 1+1 1+1+1 3",
		"110/011": "1: 1+1 1+2 2 3",
		"11/11":   "2+2: 2 3",
	}
	sum := func(p game.Position) string {
		heaps, _ := reason.HeapsOf(reason.Groups(p))
		if len(heaps) == 0 {
			return "0"
		}
		slices.Sort(heaps)
		return strings.ReplaceAll(strings.Trim(fmt.Sprint(heaps), "[]"), " ", "+")
	}
	for _, s := range reason.Smalls {
		left := map[string]bool{}
		for _, m := range s.Shape.Moves() {
			left[sum(s.Shape.Play(m))] = true
		}
		figure(t, s.Name, sum(s.Shape)+": "+strings.Join(slices.Sorted(maps.Keys(left)), " "), table[s.Shape.String()])
	}
	shapes := map[string]bool{}
	for p := range full.All() {
		if p.Pieces() <= reason.MaxSmall && len(p.Groups()) == 1 {
			shapes[slowLikeness(p)] = true
		}
	}
	figure(t, "shapes of up to four pieces", len(shapes), 9)
	figure(t, "shapes listed", len(reason.Smalls), 9)
}

func TestHeapsStopAtFivePieces(t *testing.T) {
	t.Parallel()
	View(t, 5, func(v *tablebase.View) {
		figure(t, "111/110 beside a lone piece", Must(v.Lookup(Board("1110/1100/0001"), game.Misere)).Result(), "loss")
		figure(t, "111/110 beside two dominoes",
			Must(v.Lookup(Board("11100/11000/00000/11011"), game.Misere)).Result(), "win")
		figure(t, "two dominoes", Must(v.Lookup(Board("11011"), game.Misere)).Result(), "loss")
	})
	known := map[game.Position]int{}
	var grundy func(p game.Position) int
	grundy = func(p game.Position) int {
		n, ok := known[p]
		if ok {
			return n
		}
		reached := map[int]bool{}
		for _, m := range p.Moves() {
			reached[grundy(p.Play(m))] = true
		}
		for reached[n] {
			n++
		}
		known[p] = n
		return n
	}
	for text, heap := range map[string]int{"111/110": 5, "2x3": 2, "3x3": 1, "3x4": 2} {
		figure(t, "the heap of "+text+" when the last piece wins", grundy(Board(text)), heap)
	}
	for _, s := range reason.Smalls {
		figure(t, "the heap of the "+s.Name+" when the last piece wins", grundy(s.Shape), reason.NimSum(s.Heaps))
	}
}

func TestCountsOfLosses(t *testing.T) {
	lost := losses(t)
	figure(t, "losses", len(lost), 8568)
	byPieces := map[int]int{}
	for _, p := range unlike(lost) {
		byPieces[p.Pieces()]++
	}
	figure(t, "unlike losses", len(unlike(lost)), 297)
	figure(t, "unlike losses of four, five and eight pieces",
		[]int{byPieces[4], byPieces[5], byPieces[8]}, []int{3, 1, 40})

	decided := 0
	for p := range full.All() {
		if !p.Empty() && small(p) {
			decided++
		}
	}
	figure(t, "positions with only small groups", decided, 25584)
	figure(t, "losses with only small groups", len(where(lost, small)), 5471)
}

func TestTrapsAreTheSymmetricWins(t *testing.T) {
	lost, wins := losses(t), set{}
	for p := range full.All() {
		if symmetricAndLarge(p) && !lost[p] {
			wins[p] = true
		}
		if symmetricAndLarge(p) && lost[p] != (reason.FourByFour.CaseLike(p) != nil) {
			t.Errorf("%v: lost is %t, but its case is %v", p, lost[p], reason.FourByFour.CaseLike(p))
		}
	}
	figure(t, "unlike symmetric wins with a large group", len(unlike(wins)), 4)
	figure(t, "unlike symmetric losses with a large group", len(unlike(where(lost, symmetricAndLarge))), 30)
	figure(t, "traps", reason.FourByFour.Traps, "[{mittens 0011/1011/1101/1100} {snakes 0101/1101/1011/1010} "+
		"{stairs 0110/1011/1101/0110} {flags 1011/1011/1101/1101}]")
	for _, named := range reason.FourByFour.Traps {
		trap := named.Position
		groups := trap.Groups()
		if !wins[trap] || len(groups) != 2 || slowLikeness(groups[0]) != slowLikeness(groups[1]) {
			t.Errorf("trap %v is not a symmetric win of two equal groups", trap)
		}
	}
}

func TestPictures(t *testing.T) {
	lost := losses(t)
	lostInNim := where(lost, small)
	var counts []int
	for _, picture := range reason.FourByFour.Pictures {
		p := picture.Position
		counts = append(counts, len(reason.UnlikeMoves(p)))
		if !lost[p] {
			t.Errorf("picture %v is a win", p)
		}
		for _, m := range p.Moves() {
			if !answered(p.Play(m), lostInNim) {
				t.Errorf("Nim has no answer to %v from picture %v", m, p)
			}
		}
	}
	figure(t, "the pictures' unlike moves", counts, []int{25, 10, 10, 23, 26, 9, 17})
}

func TestSafePositions(t *testing.T) {
	lost := losses(t)
	safe := where(lost, func(p game.Position) bool {
		return small(p) || symmetricAndLarge(p) || reason.Of(p, game.Misere).Kind == reason.Picture
	})
	figure(t, "safe positions", len(safe), 5620)
	for p := range safe {
		for _, m := range p.Moves() {
			if !p.Play(m).Empty() && !answered(p.Play(m), safe) {
				t.Fatalf("no answer to %v from %v leaves a safe position", m, p)
			}
		}
	}
	explained := 0
	for p := range full.All() {
		if safe[p] || answered(p, safe) {
			explained++
		}
	}
	figure(t, "positions that are safe, or a move from it", explained, 56799)
}

func TestCases(t *testing.T) {
	lost, cases, lines := losses(t), reason.FourByFour.Cases(), 0
	figure(t, "cases", len(cases), 37)
	figure(t, "the first case", cases[0].Position, full)
	for i, proofCase := range cases {
		figure(t, "the number and picture of case "+proofCase.Position.String(),
			[]int{proofCase.Number, proofCase.Picture}, []int{i + 1, max(i+1-30, 0)})
		if !lost[proofCase.Position] || proofCase.Picture == 0 && !symmetricAndLarge(proofCase.Position) {
			t.Errorf("case %v is a win, or neither a picture nor symmetric with a large group", proofCase.Position)
		}
		like := reason.FourByFour.CaseLike(proofCase.Position.Transform(game.QuarterTurn))
		if like == nil || *like != proofCase {
			t.Errorf("case %v, turned, is like %v", proofCase, like)
		}
		for _, line := range proofCase.Lines() {
			lines++
			if !lost[line.Answer.Position] || line.Answer.Kind == reason.Computed {
				t.Errorf("case %d answers %v by %v, which leaves no safe position", proofCase.Number, line.Move, line.Answer.Move)
			}
		}
	}
	figure(t, "lines", lines, 429)
}

// copyFails returns the positions, a move after a symmetric loss with a large group,
// in which the copy is no move or does not win; and those of them that Nim cannot answer.
func copyFails(lost set) (fails, hard set) {
	fails = set{}
	for p := range where(lost, symmetricAndLarge) {
		for _, m := range p.Moves() {
			after, twin := p.Play(m), m.Taken().Transform(game.HalfTurn).Bits()
			if after.Bits()&twin != twin || !lost[after.WithBits(after.Bits()&^twin)] {
				fails[after] = true
			}
		}
	}
	lostInNim := where(lost, small)
	return fails, where(fails, func(p game.Position) bool { return !answered(p, lostInNim) })
}

func TestHardPositions(t *testing.T) {
	fails, hard := copyFails(losses(t))
	unlikeHard := unlike(hard)
	figure(t, "unlike positions in which the copy fails", len(unlike(fails)), 51)
	figure(t, "those that Nim answers", len(unlike(fails))-len(unlikeHard), 38)
	figure(t, "hard positions", len(unlikeHard), 13)

	listed := set{}
	for _, row := range []struct {
		position, answer string
		picture          int
	}{
		{"1011/1011/1111/1111", "a3-c3", 1}, {"1011/1011/1101/1111", "a3-b3", 1},
		{"0011/1011/1101/1110", "d3", 2}, {"0011/1011/1111/1110", "c3-d3", 2}, {"0011/1011/1101/1111", "d3-d4", 2},
		{"0110/1011/1101/1110", "c2", 3}, {"0011/1011/1111/1100", "a3", 4}, {"1011/1011/1111/1101", "a1-a3", 5},
		{"0110/1011/1111/0110", "c3-d3", 6}, {"0110/1101/1011/1110", "a3-a4", 6},
		{"0100/1101/1011/1110", "a4", 6}, {"0100/1101/1011/1110", "c3", 7},
		{"0101/1101/1011/1110", "c3-d3", 7}, {"0101/1101/1111/1110", "b3-d3", 7},
	} {
		p := Board(row.position)
		listed[p] = true
		why := reason.After(p, game.Misere, Must(notation.ParseMove(p, row.answer)))
		if why.Kind != reason.Picture || why.Case.Picture != row.picture {
			t.Errorf("%s in %v leaves case %v, want picture %d", row.answer, p, why.Case, row.picture)
		}
	}

	dealt, last := set{}, 0
	for _, h := range reason.HardPositions() {
		dealt[h.From.Play(h.Move)] = true
		if h.Answer.From != h.From.Play(h.Move) || h.Answer.Kind != reason.Picture || h.Answer.Case.Picture < last {
			t.Fatalf("the answer to %v from %v is not the next picture: %+v", h.Move, h.From, h.Answer)
		}
		last = h.Answer.Case.Picture
	}
	figure(t, "len(HardPositions())", len(reason.HardPositions()), 13)
	unlikeListed, unlikeDealt := unlike(listed), unlike(dealt)
	for likeness, p := range unlikeHard {
		if unlikeListed[likeness].Empty() || unlikeDealt[likeness].Empty() {
			t.Errorf("%v is hard, but is missing from the table above or from HardPositions", p)
		}
	}
}

// Any loss may be a picture here, even one whose moves Nim cannot answer.
func TestNoFewerPicturesServe(t *testing.T) {
	lost := losses(t)
	_, hard := copyFails(lost)
	var choices [][]reason.Likeness // for each hard position, the losses that it can leave
	for _, p := range unlike(hard) {
		left := set{}
		for _, m := range p.Moves() {
			if lost[p.Play(m)] {
				left[p.Play(m)] = true
			}
		}
		choices = append(choices, slices.Collect(maps.Keys(unlike(left))))
	}
	var serve func(chosen []reason.Likeness, most int) bool
	serve = func(chosen []reason.Likeness, most int) bool {
		for _, choice := range choices {
			if slices.ContainsFunc(choice, func(l reason.Likeness) bool { return slices.Contains(chosen, l) }) {
				continue
			}
			return len(chosen) < most &&
				slices.ContainsFunc(choice, func(l reason.Likeness) bool { return serve(append(chosen, l), most) })
		}
		return true
	}
	fewest := 0
	for !serve(nil, fewest) {
		fewest++
	}
	figure(t, "the fewest pictures that answer every hard position", fewest, 7)
}
