// Package reason says why a position is lost, in ways that a pupil can check: by lone pieces,
// by copying, by Nim heaps, or by a picture. It is the only judge of which reason is given
// and which move is named. README.md has the proofs. It is a part of the site, and not for import.
package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
)

// A Reason is why a position is lost for the player to move.
type Reason struct {
	Kind     Kind
	Position game.Position
	Rule     game.Rule
	Groups   []Group
	Heaps    []int    // of Nim itself, or of the groups if each has some
	Twins    [][2]int // the places of groups or heaps that copy each other, unless the kind is Mirror
	Case     *Case    // of a proof, that the position is like
}

// Of returns the simplest reason that a position is lost, without the tablebase.
// Of the kind Computed, it says nothing: the position may not be lost at all.
func Of(p game.Position, rule game.Rule) Reason {
	r := Reason{Kind: Computed, Position: p, Rule: rule, Groups: Groups(p)}
	heaps, allSmall := HeapsOf(r.Groups)
	switch {
	case p.Empty() && rule == game.Normal:
		r.Kind = Lone
	case p.Kind() == game.Queen:
		r.judgeQueen()
	case p.Kind() == game.Nim:
		r.judgeNim()
	case len(r.Groups) == p.Pieces():
		r.judgeHeaps(Lone, heaps)
	case (rule == game.Normal || allSmall && r.zigzags() == 0) && r.judgeCopying():
	case allSmall:
		r.judgeShapes(heaps)
	case rule == game.Misere:
		r.judgeByCase(caseLike(p, proofsFor(p)))
	}
	return r
}

// Sized returns the reason with what the file knows of large groups: when the last
// piece wins, each is one heap. One such group alone is no reason, only a restatement.
func (r Reason) Sized(v *tablebase.View) (Reason, error) {
	if r.Rule != game.Normal || r.AllSmall() {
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
	if heaps, ok := HeapsOf(r.Groups); ok && len(r.Groups) > 1 && r.Kind == Computed {
		r.judgeShapes(heaps)
	}
	return r, nil
}

// Elementary returns the reason for one who knows only lone pieces and the plain rule.
func (r Reason) Elementary() Reason {
	if r.Kind == Lone || r.Kind.Copies() && !r.Risky() {
		return r
	}
	return Reason{Kind: Computed, Position: r.Position, Rule: r.Rule, Groups: r.Groups}
}

// Risky reports whether the plain rule is not enough: the loser can steer to a copy that loses.
func (r Reason) Risky() bool { return r.Case != nil && r.Case.Risky }

// Stop names how we know that the moment to stop copying comes, or that the plain rule is not enough.
// It is empty if there is no need to stop.
func (r Reason) Stop() string {
	switch {
	case r.Rule != game.Misere || !r.Kind.Copies():
		return ""
	case r.Risky():
		return "risky"
	case r.Position.Kind() == game.Nim:
		return "nim"
	case r.AllSmall():
		return "small"
	}
	return "checked"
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

func (r *Reason) judgeShapes(heaps []int) {
	_, single := pairOff(heaps, 0)
	switch {
	case slices.Min(heaps) == 1 && slices.Max(heaps) == 1:
		r.judgeHeaps(Ones, heaps)
	case len(single) == 0 && slices.Min(heaps) > 0:
		r.judgeHeaps(Equal, heaps)
	default:
		r.judgeHeaps(Heaps, heaps)
	}
}

func (r *Reason) judgeNim() {
	heaps := r.Position.Heaps()
	twins, single := pairOff(heaps, 0)
	switch {
	case OnlyOnes(heaps):
		r.judgeHeaps(Lone, heaps)
	case len(single) == 0:
		r.Kind, r.Twins = Twins, twins
	default:
		r.judgeHeaps(Heaps, heaps)
	}
}

func (r *Reason) judgeByCase(proofCase *Case) {
	r.Case = proofCase
	switch {
	case proofCase == nil:
	case proofCase.Picture > 0:
		r.Kind = Picture
	default:
		r.judgeCopying() // it is like a symmetric board, so it has twins
	}
}
