package study

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// A Tree is a position with the different ones that can follow it. The empty
// board is left out, and of positions with the same shape only one is kept.
type Tree struct {
	Position game.Position
	tablebase.Value
	Children []Tree
}

// Grow returns the tree of a position, which had better be small.
func Grow(v *tablebase.View, p game.Position, rule game.Rule) (Tree, error) {
	value, err := v.Lookup(p, rule)
	if err != nil {
		return Tree{}, err
	}
	tree := Tree{Position: p, Value: value}
	for _, m := range p.Moves() {
		next := p.Play(m)
		if next.Empty() ||
			slices.ContainsFunc(tree.Children, func(t Tree) bool { return reason.Shape(t.Position) == reason.Shape(next) }) {
			continue
		}
		child, err := Grow(v, next, rule)
		if err != nil {
			return Tree{}, err
		}
		tree.Children = append(tree.Children, child)
	}
	return tree, nil
}

// An Opening is a first move and a winning reply to it.
type Opening struct {
	Move, Reply game.Move
	Copy        bool // the reply is the move given a half turn
}

// Openings answers each move that loses, except turns and flips of an earlier
// one. The reply is the copy wherever that wins, as it is the easiest to remember.
func Openings(v *tablebase.View, p game.Position, rule game.Rule) ([]Opening, error) {
	var openings []Opening
	seen := map[game.Position]bool{}
	for _, m := range p.Moves() {
		replies, err := v.Rank(p.Play(m), rule)
		if err != nil {
			return nil, err
		}
		class, winning := p.Play(m).Canonical(), replies.Winning()
		if seen[class] || len(winning) == 0 {
			continue
		}
		seen[class] = true
		i := slices.IndexFunc(winning, func(r tablebase.Move) bool { return r.Taken() == m.Taken().Transform(game.HalfTurn) })
		openings = append(openings, Opening{m, winning[max(i, 0)].Move, i >= 0})
	}
	return openings, nil
}
