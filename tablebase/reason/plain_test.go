package reason_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func isOddAndLone(p game.Position) bool { return largest(p) == 1 && p.Pieces()%2 == 1 }

// byThePlainRule returns what its answer to a move leaves, and whether that is the end of the copying.
func byThePlainRule(p game.Position, m game.Move) (left game.Position, stops bool) {
	tried := p.Play(m)
	for _, answer := range tried.Moves() {
		if isOddAndLone(tried.Play(answer)) {
			return tried.Play(answer), true
		}
	}
	return p.WithBits(tried.Bits() &^ m.Taken().Transform(game.HalfTurn).Bits()), false
}

// chanceOfPlainRule returns how often it wins against a player who moves at random: 1 if it beats every defence.
func chanceOfPlainRule(p game.Position, known map[game.Position]float64) float64 {
	if chance, ok := known[p]; ok || p.Empty() {
		return chance
	}
	sum := 0.0
	for _, m := range p.Moves() {
		if left, stops := byThePlainRule(p, m); stops {
			sum++
		} else {
			sum += chanceOfPlainRule(left, known)
		}
	}
	known[p] = sum / float64(len(p.Moves()))
	return known[p]
}

func TestThePlainRuleOnSymmetricBoards(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		known, counts := map[game.Position]float64{}, map[string]int{}
		noteOn := func(p game.Position) reason.Note { return Must(reason.NoteOn(v, Must(v.Rank(p, game.Misere)), true)) }
		for p := range full.All() {
			if p.Empty() || !reason.Symmetric(p) || Must(v.Lookup(p, game.Misere)).Win {
				continue
			}
			r, wins := reason.Of(p, game.Misere), chanceOfPlainRule(p, known) == 1
			if r.Kind != reason.Mirror || r.Risky() == wins || !wins && (p.Pieces() <= 8 || small(p)) {
				t.Fatalf("%v: the rule wins is %t, but the reason is %v and risky is %t", p, wins, r.Kind, r.Risky())
			}
			counts[fmt.Sprint("wins ", wins)]++
			if note := noteOn(p); !wins {
				copied := noteOn(p.WithBits(p.Bits() - note.Try - note.Copy))
				if copied.Danger == "" && copied.Stop != "risky" {
					t.Errorf("%v: its try neither shows a danger nor leads to one", p)
				}
				counts[fmt.Sprint("danger at once ", copied.Danger != "")]++
			}
		}
		figure(t, "lost symmetric boards", counts,
			"map[danger at once false:6 danger at once true:36 wins false:42 wins true:158]")
		figure(t, "the rule's wins against chance", fmt.Sprintf("%.1f%%", 100*chanceOfPlainRule(full, known)), "99.3%")
		var safe []string
		for _, m := range reason.UnlikeMoves(full) {
			if left, _ := byThePlainRule(full, m); chanceOfPlainRule(left, known) == 1 {
				safe = append(safe, m.String())
			}
		}
		figure(t, "openings that lead to no danger", safe, "[a1-c1 a1-d1 b1-b3 b1-b4 b2-c2]")
	})
}

// Each try is answered by leaving an odd number of lone pieces, or twins again. So by induction the rule wins.
func TestThePlainRuleWinsAllSmallTwins(t *testing.T) {
	t.Parallel()
	pairs := 0
	for _, p := range slices.Concat(slices.Collect(full.All()), sample("5x5", 2000)) {
		shapes := map[game.Position]bool{}
		for _, g := range p.Groups() {
			shapes[reason.Shape(g)] = !shapes[reason.Shape(g)]
		}
		r := reason.Of(p, game.Misere)
		_, hasZigzag := shapes[reason.Shape(Board("110/011"))]
		arePairs := small(p) && largest(p) > 1 && !hasZigzag
		for _, isOdd := range shapes {
			arePairs = arePairs && !isOdd
		}
		if arePairs && !r.Kind.Copies() {
			t.Fatalf("%v has the reason %v", p, r.Kind)
		}
		if rows, _ := p.Size(); arePairs && rows == 4 {
			pairs++
		}
		if !r.Kind.Copies() || !small(p) {
			continue
		}
		for _, m := range p.Moves() {
			tried := p.Play(m)
			if !slices.ContainsFunc(tried.Moves(), func(answer game.Move) bool {
				left := tried.Play(answer)
				isCopy := answer.Taken().Pieces() == m.Taken().Pieces() && reason.Of(left, game.Misere).Kind.Copies()
				return isCopy || isOddAndLone(left)
			}) {
				t.Fatalf("in %v the rule has no answer to %v", p, m)
			}
		}
	}
	figure(t, "boards of small twins on 4×4", pairs, 1515)
}

func TestTheNamedMoveFollowsThePlainRuleWhereverThatWins(t *testing.T) {
	t.Parallel()
	View(t, 4, func(v *tablebase.View) {
		for p := range full.All() {
			if !reason.Symmetric(p) {
				continue
			}
			for _, m := range p.Moves() {
				named := func(rule game.Rule) game.Position {
					return Must(reason.Explain(v, Must(v.Rank(p.Play(m), rule)))).Position
				}
				left, stops := byThePlainRule(p, m)
				wins := !Must(v.Lookup(left, game.Misere)).Win
				if got := named(game.Misere); stops && !isOddAndLone(got) || !stops && wins && got != left {
					t.Fatalf("after %v in %v, the named move leaves %v", m, p, got)
				}
				copied := p.Play(m).Bits() &^ m.Taken().Transform(game.HalfTurn).Bits()
				if got := named(game.Normal); !got.Empty() && got.Bits() != copied {
					t.Fatalf("after %v in %v when the last piece wins, the named move leaves %v", m, p, got)
				}
			}
		}
	})
}
