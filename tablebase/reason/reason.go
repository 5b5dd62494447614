// Package reason says why a position is lost, in ways that a pupil can check: by
// lone pieces, by Nim heaps, by copying, or by a picture. README.md has the proofs.
// It is a part of the site, and not for import.
package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Kind is a kind of reason. A smaller one is simpler.
type Kind int

// The kinds.
const (
	Lone     Kind = iota // no two pieces touch, and their number decides
	Heaps                // the groups stand for heaps that are lost in Nim
	Copycat              // it is symmetric, or like a symmetric one, and copying is known to win
	Picture              // it is like a picture of a proof
	OnTheMap             // the queen stands on a losing square. JSON explains only boards, so it never has this kind
	Computed             // the table says so. On a board, Lines gives its proof by cases
)

func (k Kind) String() string {
	//exhaustive:enforce
	names := map[Kind]string{
		Lone: "lone", Heaps: "heaps", Copycat: "copycat", Picture: "picture", OnTheMap: "map", Computed: "table",
	}
	return names[k]
}

// A Reason is why a position is lost for the player to move.
type Reason struct {
	Kind     Kind
	Position game.Position
	Rule     game.Rule
	Groups   []Group
	Heaps    []int // of Nim itself, or of the groups if each has some
	Case     *Case // of a proof, that the position is like
}

// Of returns the simplest reason that a position is lost, without the tablebase.
// Of the kind Computed, it says nothing: the position may not be lost at all.
func Of(p game.Position, rule game.Rule) Reason {
	r := Reason{Kind: Computed, Position: p, Rule: rule, Groups: Groups(p)}
	heaps, allSmall := HeapsOf(r.Groups)
	switch {
	case p.Kind() == game.Queen:
		r.judgeQueen()
	case p.Kind() == game.Nim:
		r.judgeHeaps(Heaps, p.Heaps())
	case len(r.Groups) == p.Pieces():
		r.judgeHeaps(Lone, heaps)
	case allSmall:
		r.judgeHeaps(Heaps, heaps)
	case rule == game.Normal && twinsEverywhere(r.Groups):
		r.Kind = Copycat
	case rule == game.Misere:
		r.judgeByCase(caseLike(p, proofsFor(p)))
	}
	return r
}

// Sized returns the reason with what the file knows of large groups: when the last
// piece wins, each is one heap. One such group alone is no reason, only a restatement.
func (r Reason) Sized(v *tablebase.View) (Reason, error) {
	if r.Rule != game.Normal || r.Heaps != nil {
		return r, nil
	}
	r.Groups = slices.Clone(r.Groups)
	for i, g := range r.Groups {
		if g.Heaps != nil {
			continue
		}
		size, known, err := v.HeapSize(g.Position)
		if err != nil {
			return r, err
		}
		if known {
			r.Groups[i].Heaps = []int{size}
		}
	}
	if heaps, ok := HeapsOf(r.Groups); ok && len(r.Groups) > 1 {
		r.judgeHeaps(Heaps, heaps)
	}
	return r, nil
}

// Elementary returns the reason for one who knows only lone pieces and plain copying.
func (r Reason) Elementary() Reason {
	switch {
	case r.Kind == Lone:
		return r
	case r.Rule == game.Normal && Copyable(r.Position):
		return Reason{Kind: Copycat, Position: r.Position, Rule: r.Rule, Groups: r.Groups}
	}
	return Reason{Kind: Computed, Position: r.Position, Rule: r.Rule, Groups: r.Groups}
}

// AllSmall reports whether no group is large.
func (r Reason) AllSmall() bool {
	return !slices.ContainsFunc(r.Groups, func(g Group) bool { return g.Position.Pieces() > MaxSmall })
}

func (r *Reason) judgeHeaps(kind Kind, heaps []int) {
	r.Heaps = heaps
	if LostInNim(heaps, r.Rule) {
		r.Kind = kind
	}
}

func (r *Reason) judgeByCase(proofCase *Case) {
	r.Case = proofCase
	switch {
	case proofCase == nil:
	case proofCase.Picture > 0:
		r.Kind = Picture
	default:
		r.Kind = Copycat
	}
}

// A Why explains a verdict: a loss by its reason, and a win by a move and the
// reason that what it leaves is lost.
type Why struct {
	From game.Position // the position that is explained
	Win  bool
	Move game.Move // if it is a win
	Reason
}

// Halves reports whether the move cuts a full board into two blocks, to copy from one to the other.
func (w Why) Halves() bool {
	rows, cols := w.From.Size()
	return w.Win && w.Kind == Copycat && w.From.Pieces() == rows*cols && len(w.Groups) == 2 && Symmetric(w.Position)
}

// Explain explains a verdict. Of the winning moves it takes the one with the simplest
// reason, and of those the first in the ranking. A finished game has no move to name.
func Explain(v *tablebase.View, r tablebase.Ranking) (Why, error) {
	if !r.Win || r.Position.Empty() {
		lost, err := Of(r.Position, r.Rule).Sized(v)
		return Why{From: r.Position, Reason: lost}, err
	}
	var best Why
	for i, m := range r.Winning() {
		why := After(r.Position, r.Rule, m.Move)
		var err error
		why.Reason, err = why.Sized(v)
		if err != nil {
			return Why{}, err
		}
		if i == 0 || why.Kind < best.Kind {
			best = why
		}
		if best.Kind == Lone {
			break
		}
	}
	return best, nil
}

// After explains a win by a move that is known to win.
func After(p game.Position, rule game.Rule, m game.Move) Why {
	return Why{From: p, Win: true, Move: m, Reason: Of(p.Play(m), rule)}
}
