package study

import (
	"slices"
	"sync"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// An Idea is what solves a puzzle.
type Idea string

// The ideas, named as in addresses.
const (
	LonePieces Idea = "lone"
	Heaps      Idea = "heaps"
	Copying    Idea = "copying"
	Traps      Idea = "traps"
)

// Ideas lists them, the simplest first.
var Ideas = []Idea{LonePieces, Heaps, Copying, Traps}

// Pool returns the puzzles that the idea solves. A reason finds them without the tablebase.
func (i Idea) Pool() Pool { return ideaPools()[i] }

var ideaPools = sync.OnceValue(func() map[Idea]Pool {
	boards := classes()
	kinds := make(reasons, len(boards))
	for _, p := range boards {
		r := reason.Of(p, game.Misere)
		if kinds[p] = r.Kind; r.Risky() { // copying alone does not solve it
			kinds[p] = reason.Picture
		}
	}
	var lone, heaps, copying, traps sorter
	for _, p := range boards {
		if p.Pieces() < 3 {
			continue // nothing to think about
		}
		isolated := len(p.Groups()) == p.Pieces()
		_, allSmall := reason.HeapsOf(reason.Groups(p))
		simplest := kinds.simplestAfter(p)
		switch {
		case kinds[p] == reason.Lone:
			lone.losses = append(lone.losses, p)
		case isolated: // every move wins, so there is only the side to choose
			lone.wins = append(lone.wins, p)
		case simplest == reason.Lone:
			lone.finds = append(lone.finds, p)
		case kinds[p].UsesHeaps():
			heaps.losses = append(heaps.losses, p)
		case simplest.UsesHeaps() && allSmall:
			heaps.addWin(p)
		case kinds[p] == reason.Mirror && reason.Symmetric(p):
			copying.losses = append(copying.losses, p)
		case kinds.canStartCopying(p):
			copying.addWin(p)
		}
	}
	for _, picture := range reason.FourByFour.Pictures {
		traps.losses = append(traps.losses, picture.Position)
	}
	for _, trap := range reason.FourByFour.Traps {
		if kinds.simplestAfter(trap.Position) != reason.Computed { // else no idea would solve it
			traps.addWin(trap.Position)
		}
	}
	for _, hard := range reason.HardPositions() {
		traps.addWin(hard.Answer.From)
	}
	return map[Idea]Pool{
		LonePieces: lone.pool(false),
		Heaps:      heaps.pool(true),
		Copying:    copying.pool(true),
		Traps:      traps.pool(false),
	}
})

// reasons holds the kind of reason of each of the [classes].
type reasons map[game.Position]reason.Kind

// simplestAfter returns the simplest kind of loss that a move can leave.
func (r reasons) simplestAfter(p game.Position) reason.Kind {
	simplest := reason.Computed
	for _, m := range p.Moves() {
		simplest = min(simplest, r[p.Play(m).Canonical()])
	}
	return simplest
}

// canStartCopying reports whether a move leaves a loss whose symmetry can be seen.
func (r reasons) canStartCopying(p game.Position) bool {
	return slices.ContainsFunc(p.Moves(), func(m game.Move) bool {
		return reason.Symmetric(p.Play(m)) && r[p.Play(m).Canonical()] == reason.Mirror
	})
}
