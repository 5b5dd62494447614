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
