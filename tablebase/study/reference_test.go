package study_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

type cell [2]int

// describe measures a board the plain way, from its text. 1 stands for true, and what the board lacks is -1.
func describe(p game.Position) map[string]int {
	rows := strings.Split(p.String(), "/")
	height, width := len(rows), len(rows[0])
	at := func(r, c int) bool { return r >= 0 && r < height && c >= 0 && c < width && rows[r][c] == '1' }
	d := map[string]int{"isolated": 1, "groups-straight": 1, "groups-paired": 1,
		"symmetric:half-turn": 1, "symmetric:left-right": 1, "symmetric:top-bottom": 1, "symmetric:diagonal": 1}
	unless := func(name string, holds bool) {
		if !holds {
			d[name] = 0
		}
	}
	seen, shapes := map[cell]bool{}, map[string]int{}
	var flood func(r, c int) []cell
	flood = func(r, c int) []cell {
		if !at(r, c) || seen[cell{r, c}] {
			return nil
		}
		seen[cell{r, c}] = true
		return slices.Concat([]cell{{r, c}}, flood(r+1, c), flood(r-1, c), flood(r, c+1), flood(r, c-1))
	}
	for r, row := range rows {
		d["pieces"] += strings.Count(row, "1")
		d["row-nim-sum"] ^= strings.Count(row, "1")
		for c := range row {
			unless("isolated", !at(r, c) || !at(r+1, c) && !at(r, c+1))
			unless("symmetric:half-turn", at(r, c) == at(height-1-r, width-1-c))
			unless("symmetric:left-right", at(r, c) == at(r, width-1-c))
			unless("symmetric:top-bottom", at(r, c) == at(height-1-r, c))
			unless("symmetric:diagonal", height == width && at(r, c) == at(c, r))
			if group := flood(r, c); group != nil {
				d["groups"]++
				d["largest-group"] = max(d["largest-group"], len(group))
				unless("groups-straight", !slices.ContainsFunc(group, func(g cell) bool { return g[0] != r }) ||
					!slices.ContainsFunc(group, func(g cell) bool { return g[1] != c }))
				shapes[shapeName(group)]++
				for _, heap := range plainHeaps(group) {
					d["heap-nim-sum"] ^= heap
					d["largest-heap"] = max(d["largest-heap"], heap)
				}
			}
		}
	}
	for _, n := range shapes {
		unless("groups-paired", n%2 == 0)
	}
	d["groups-small"] = 1
	if d["largest-group"] > 4 {
		d["groups-small"], d["heap-nim-sum"], d["largest-heap"] = 0, -1, -1
	}
	return d
}

// plainHeaps returns the heaps of a small group: its size, but for three shapes.
func plainHeaps(group []cell) []int {
	heaps, unusual := unusualHeaps[shapeName(group)]
	if !unusual {
		return []int{len(group)}
	}
	return heaps
}

var unusualHeaps = map[string][]int{
	shapeName([]cell{{0, 0}, {0, 1}, {0, 2}, {1, 1}}): {2},
	shapeName([]cell{{0, 0}, {0, 1}, {1, 1}, {1, 2}}): {1},
	shapeName([]cell{{0, 0}, {0, 1}, {1, 0}, {1, 1}}): {2, 2},
}

// shapeName is the same for all turns, flips and shifts of a group.
func shapeName(group []cell) string {
	var names []string
	for turn := range 8 {
		for i, g := range group {
			if group[i] = (cell{g[1], -g[0]}); turn == 4 {
				group[i] = cell{g[1], g[0]}
			}
		}
		slices.SortFunc(group, func(a, b cell) int { return slices.Compare(a[:], b[:]) })
		var name []byte
		for _, g := range group {
			name = append(name, byte(g[0]-group[0][0]), byte(g[1]-group[0][1]))
		}
		names = append(names, string(name))
	}
	return slices.Min(names)
}

func TestEachConditionEqualsThePlainReference(t *testing.T) {
	type check struct {
		condition study.Condition
		name      string
		want      func(n int) bool
	}
	var checks []check
	for _, property := range study.Properties {
		tests := map[string]func(int) bool{"": func(n int) bool { return n == 1 }}
		if property.Counted {
			tests = map[string]func(int) bool{
				":even": func(n int) bool { return n%2 == 0 }, ":odd": func(n int) bool { return n%2 == 1 },
				":3-6": func(n int) bool { return 3 <= n && n <= 6 }, ":2-99": func(n int) bool { return n >= 2 },
			}
			for exact := range 17 {
				tests[fmt.Sprint(":", exact)] = func(n int) bool { return n == exact }
			}
		}
		for count, want := range tests {
			checks = append(checks,
				check{Must(study.ParseCondition(property.Name + count)), property.Name, want},
				check{Must(study.ParseCondition("not:" + property.Name + count)), property.Name, func(n int) bool { return !want(n) }})
		}
	}
	sizes := []string{"3x4", "3x3", "4x1", "4x4"}
	if testing.Short() {
		sizes = sizes[:3]
	}
	for _, size := range sizes {
		i := 0
		for p := range Board(size).All() {
			d := describe(p)
			for _, c := range checks {
				if c.condition.Holds(p, i) != (d[c.name] >= 0 && c.want(d[c.name])) {
					t.Fatalf("%v is wrong about %v", c.condition, p)
				}
			}
			i++
		}
	}
}
