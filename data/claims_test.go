package data

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestWhatTheLessonsStateIsTrue(t *testing.T) {
	View(t, 5, func(v *tablebase.View) {
		for _, l := range languages {
			for _, lesson := range append(slices.Concat(l.Lessons, l.Plans), l.Teachers) {
				for _, c := range slices.DeleteFunc(slices.Clone(lesson.Claims), needs6x6) {
					if err := checkClaim(v, l, c); err != nil {
						t.Errorf("data/%s:%d: [%s](%s:%s): %v", lesson.File, c.Line, c.Text, c.Kind, c.Subject, err)
					}
				}
			}
		}
	})
}

func needs6x6(c Claim) bool { return c.Kind != "positions" && strings.HasPrefix(c.Subject, "6x6") }

func TestWhatTheLessonsStateOf6x6IsTrue(t *testing.T) {
	checked := 0
	Check(t, Open(t, LargeFile(t)).View(func(v *tablebase.View) error {
		for _, l := range languages {
			for _, lesson := range l.Lessons {
				for _, c := range lesson.Claims {
					if needs6x6(c) {
						Check(t, checkClaim(v, l, c))
						checked++
					}
				}
			}
		}
		return nil
	}))
	if checked == 0 {
		t.Error("no lesson states anything of 6×6")
	}
}

func TestFalseClaimsAreCaught(t *testing.T) {
	View(t, 4, func(v *tablebase.View) {
		for _, c := range []Claim{
			{Kind: "win", Subject: "1"}, {Kind: "loss", Subject: "111?move=a1"}, {Kind: "loss", Subject: "11?move=c1"},
			{Kind: "true", Subject: "if=pieces:even&then=win"}, {Kind: "true", Subject: "if=pieces:0&then=win"},
			{Kind: "moves", Subject: "4x4", Text: "65"}, {Kind: "hunch", Subject: "4x4"}, {Kind: "plain", Subject: "4x4"},
		} {
			if checkClaim(v, languages[0], c) == nil {
				t.Errorf("%+v passed", c)
			}
		}
	})
}

func checkClaim(v *tablebase.View, l *Language, c Claim) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	switch c.Kind {
	case "proof":
		return checkCount(l, c, proofFigure(reason.FourByFour, c.Subject))
	case "five":
		return checkCount(l, c, fiveFigure(v, c.Subject))
	}
	pos, query, _ := strings.Cut(c.Subject, "?")
	if strings.Contains(pos, "=") {
		pos, query = "4x4", c.Subject
	}
	q := Must(url.ParseQuery(query))
	kind := Must(game.ParseKind(cmp.Or(q.Get("game"), "tactix")))
	rule := Must(game.ParseRule(cmp.Or(q.Get("rule"), kind.DefaultRule().String())))
	s := subject{v, Must(notation.Parse(kind, pos)), rule, q}
	for _, text := range q["move"] {
		s.p = s.p.Play(Must(notation.ParseMove(s.p, text)))
	}
	if holds, ok := verdicts[c.Kind]; ok {
		if !holds(s) {
			return fmt.Errorf("the tablebase disagrees")
		}
		return nil
	}
	count, ok := counts[c.Kind]
	if !ok {
		return fmt.Errorf("there is no such kind of claim")
	}
	return checkCount(l, c, count(s))
}

func checkCount(l *Language, c Claim, count int) error {
	if want := l.Number(count); c.Text != want {
		return fmt.Errorf("it is %s", want)
	}
	return nil
}

type subject struct {
	v     *tablebase.View
	p     game.Position
	rule  game.Rule
	query url.Values
}

func (s subject) wins(p game.Position) bool { return Must(s.v.Lookup(p, s.rule)).Win }

func (s subject) finding() study.Finding {
	h := study.Hypothesis{Win: s.query.Get("then") == "win", Board: s.p, Rule: s.rule}
	for _, text := range s.query["if"] {
		h.If = append(h.If, Must(study.ParseCondition(text)))
	}
	return Must(h.Test(s.v))
}

// rowCounts returns how many sets of row counts stand for exactly that many results.
func (s subject) rowCounts(results int) (n int) {
	seen := map[[game.MaxSide]int]map[bool]bool{}
	for p := range s.p.All() {
		var rows [game.MaxSide]int
		for _, square := range p.Squares() {
			rows[square.Row]++
		}
		slices.Sort(rows[:])
		if seen[rows] == nil {
			seen[rows] = map[bool]bool{}
		}
		seen[rows][s.wins(p)] = true
	}
	delete(seen, [game.MaxSide]int{})
	return tally(maps.Values(seen), func(found map[bool]bool) bool { return len(found) == results })
}

func tally[T any](all iter.Seq[T], counts func(T) bool) (n int) {
	for item := range all {
		if counts(item) {
			n++
		}
	}
	return n
}

var verdicts = map[string]func(subject) bool{
	"win":   func(s subject) bool { return s.wins(s.p) },
	"loss":  func(s subject) bool { return !s.wins(s.p) },
	"true":  func(s subject) bool { return s.finding().Matching > 0 && s.finding().Failing == 0 },
	"plain": func(s subject) bool { return plainRuleFails(s.p, map[game.Position]float64{}) == 0 },
	"false": func(s subject) bool { return s.finding().Failing > 0 },
}

var counts = map[string]func(subject) int{
	"matching":         func(s subject) int { return s.finding().Matching },
	"failing":          func(s subject) int { return s.finding().Failing },
	"positions":        func(s subject) int { return 1 << s.p.Pieces() },
	"losses":           func(s subject) int { return tally(s.p.All(), func(p game.Position) bool { return !s.wins(p) }) },
	"moves":            func(s subject) int { return len(s.p.Moves()) },
	"winning":          func(s subject) int { return len(Must(s.v.Rank(s.p, s.rule)).Winning()) },
	"length":           func(s subject) int { return Must(s.v.Lookup(s.p, s.rule)).MovesLeft },
	"openings":         func(s subject) int { return len(reason.UnlikeMoves(s.p)) },
	"row-counts":       func(s subject) int { return s.rowCounts(1) + s.rowCounts(2) },
	"mixed-row-counts": func(s subject) int { return s.rowCounts(2) },
	"plain-wins":       func(s subject) int { return int(100 * (1 - plainRuleFails(s.p, map[game.Position]float64{}))) },
	"heap": func(s subject) int {
		size, known, err := s.v.HeapSize(s.p)
		if err != nil || !known {
			panic("the tablebase has no heap size for it")
		}
		return size
	},
	"uncopyable": func(s subject) int {
		return tally(slices.Values(s.p.Moves()), func(m game.Move) bool {
			return s.wins(s.p.WithBits(s.p.Play(m).Bits() &^ m.Taken().Transform(game.HalfTurn).Bits()))
		})
	},
}

// plainRuleFails returns the chance that the plain rule loses to a random mover, who is to move on a symmetric board.
func plainRuleFails(p game.Position, known map[game.Position]float64) float64 {
	if p.Empty() {
		return 1
	}
	if chance, ok := known[p]; ok {
		return chance
	}
	moves, sum := p.Moves(), 0.0
	for _, m := range moves {
		after := p.Play(m)
		leavesOdd := func(answer game.Move) bool {
			left := after.Play(answer)
			return left.Pieces()%2 == 1 && len(reason.Groups(left)) == left.Pieces()
		}
		if !slices.ContainsFunc(after.Moves(), leavesOdd) {
			sum += plainRuleFails(p.WithBits(after.Bits()&^m.Taken().Transform(game.HalfTurn).Bits()), known)
		}
	}
	known[p] = sum / float64(len(moves))
	return known[p]
}

// The tests of package reason hold these against the tablebase.
func proofFigure(proof *reason.Proof, name string) (n int) {
	for _, proofCase := range proof.Cases() {
		switch {
		case name == "cases", name == "symmetric" && proofCase.Picture == 0:
			n++
		case name == "lines":
			n += len(proofCase.Lines())
		}
	}
	return cmp.Or(n, map[string]int{"hard": len(reason.HardPositions()), "pictures": len(proof.Pictures)}[name])
}

// fiveFigure also counts the unlike symmetric boards with a large group after c3, and their traps.
func fiveFigure(v *tablebase.View, name string) int {
	if !strings.HasPrefix(name, "centre-") {
		return proofFigure(reason.FiveByFive, name)
	}
	found := map[reason.Likeness]bool{}
	for half := range Board("3x5").All() {
		p := Board("5x5").WithBits(half.Bits() & Board("11111/11111/11000").Bits())
		p = p.WithBits(p.Bits() | p.Transform(game.HalfTurn).Bits())
		if !reason.Of(p, game.Normal).AllSmall() && (name == "centre-boards" || Must(v.Lookup(p, game.Misere)).Win) {
			found[reason.LikenessOf(p)] = true
		}
	}
	return len(found)
}
