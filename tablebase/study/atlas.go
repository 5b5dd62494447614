package study

import (
	"cmp"
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// An Atlas surveys the 4×4 board under one rule.
type Atlas struct {
	Rule    game.Rule
	Losses  [][]Family // by number of pieces, the simplest reason first
	Lengths []int      // by moves left: how many placements there are
	Longest []Family   // the longest first

	families []Family // won and lost, the longest first
}

// An Entry is a position with its value.
type Entry struct {
	Position game.Position
	tablebase.Value
}

// A Family is all the positions that are alike. Its entry is the one that shows it best.
type Family struct {
	Entry
	Placements int
}

// OneGroup returns the atlas of only those positions that are one group.
func (a Atlas) OneGroup() Atlas {
	isSplit := func(f Family) bool { return len(f.Position.Groups()) != 1 }
	return atlasOf(slices.DeleteFunc(slices.Clone(a.families), isSplit), a.Rule)
}

// Placements returns how many positions the families hold.
func Placements(families []Family) (n int) {
	for _, f := range families {
		n += f.Placements
	}
	return n
}

// Survey draws up the atlas.
func Survey(v *tablebase.View, rule game.Rule) (Atlas, error) {
	var families []Family
	for _, c := range lookalikesOf(slices.Collect(game.TacTix.Start().All())) {
		p := clearest(c.placements)
		value, err := v.Lookup(p, rule)
		if err != nil {
			return Atlas{}, err
		}
		families = append(families, Family{Entry{p, value}, len(c.placements)})
	}
	slices.SortStableFunc(families, func(a, b Family) int { return b.MovesLeft - a.MovesLeft })
	return atlasOf(families, rule), nil
}

func atlasOf(families []Family, rule game.Rule) Atlas {
	const longLengths = 3 // how many different lengths count as the longest
	a := Atlas{
		Rule: rule, families: families,
		Losses: make([][]Family, game.TacTix.Start().Pieces()+1), Lengths: make([]int, families[0].MovesLeft+1),
	}
	for _, f := range families {
		a.Lengths[f.MovesLeft] += f.Placements
		if f.MovesLeft >= len(a.Lengths)-longLengths {
			a.Longest = append(a.Longest, f)
		}
		if !f.Win {
			n := f.Position.Pieces()
			a.Losses[n] = append(a.Losses[n], f)
		}
	}
	for _, losses := range a.Losses {
		slices.SortStableFunc(losses, func(a, b Family) int {
			return cmp.Compare(reason.Of(a.Position, rule).Kind, reason.Of(b.Position, rule).Kind)
		})
	}
	return a
}

// clearest picks one of some alike boards: a picture as the proof draws it, or the neatest.
func clearest(boards []game.Position) game.Position {
	proofCase := reason.FourByFour.CaseLike(boards[0])
	if proofCase != nil && proofCase.Picture > 0 {
		return proofCase.Position
	}
	return slices.MaxFunc(boards, func(a, b game.Position) int { return slices.Compare(neatness(a), neatness(b)) })
}

// neatness scores a placement, the weightiest point first: a half turn that
// leaves the board unchanged, or at least the pieces; any other symmetry; little room.
func neatness(p game.Position) []int {
	symmetries := 0
	for s := range game.Symmetry(8) {
		symmetries += bit(p.Transform(s) == p)
	}
	rows, cols := p.Trim().Size()
	return []int{bit(reason.Symmetric(p)), bit(reason.Symmetric(p.Trim())), symmetries, -rows * cols}
}
