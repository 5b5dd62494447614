package reason_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
)

// slowLikeness names a board by its groups' shapes, with squares and strings
// where the package has bits.
func slowLikeness(p game.Position) string {
	var shapes []string
	seen := map[game.Square]bool{}
	for _, first := range p.Squares() {
		if seen[first] {
			continue
		}
		seen[first] = true
		group := []game.Square{first}
		for i := 0; i < len(group); i++ {
			for _, step := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				next := game.Square{Row: group[i].Row + step[0], Col: group[i].Col + step[1]}
				if p.Has(next) && !seen[next] {
					seen[next] = true
					group = append(group, next)
				}
			}
		}
		shapes = append(shapes, slowShape(group))
	}
	slices.Sort(shapes)
	return strings.Join(shapes, " ")
}

// slowShape returns the least of a group's eight lists of squares.
func slowShape(group []game.Square) string {
	var lists []string
	for turn := range 8 {
		top, left := game.MaxSide, game.MaxSide
		for i, s := range group {
			group[i] = game.Square{Row: s.Col, Col: -s.Row}
			if turn == 4 {
				group[i] = game.Square{Row: s.Col, Col: s.Row}
			}
			top, left = min(top, group[i].Row), min(left, group[i].Col)
		}
		list := make([]byte, len(group))
		for i, s := range group {
			list[i] = byte('A' + (s.Row-top)*game.MaxSide + s.Col - left)
		}
		slices.Sort(list)
		lists = append(lists, string(list))
	}
	return slices.Min(lists)
}

// largest returns the pieces in a board's largest group.
func largest(p game.Position) (most int) {
	for _, g := range p.Groups() {
		most = max(most, g.Pieces())
	}
	return most
}

// figure checks a number, or a list, that the proof states.
func figure(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
