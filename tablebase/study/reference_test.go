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
	d := map[string]int{"isolated": 1, "groups-straight": 1, "groups-paired": 1, "groups-small": 1,
		"symmetric:half-turn": 1, "symmetric:left-right": 1, "symmetric:top-bottom": 1, "symmetric:diagonal": 1,
		"pieces": 0, "groups": 0, "largest-group": 0, "row-nim-sum": rowNimSum(p), "heap-nim-sum": 0, "largest-heap": 0}
	unless := func(name string, holds bool) {
		if !holds {
			d[name] = 0
		}
	}
	var seen [game.MaxSide][game.MaxSide]bool
	shapes := map[string]int{}
	var flood func(group []cell, r, c int) []cell
	flood = func(group []cell, r, c int) []cell {
		if !at(r, c) || seen[r][c] {
			return group
		}
		seen[r][c] = true
		group = append(group, cell{r, c})
		for _, next := range []cell{{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}} {
			group = flood(group, next[0], next[1])
		}
		return group
	}
	for r, row := range rows {
		d["pieces"] += strings.Count(row, "1")
		for c := range row {
			unless("isolated", !at(r, c) || !at(r+1, c) && !at(r, c+1))
			unless("symmetric:half-turn", at(r, c) == at(height-1-r, width-1-c))
			unless("symmetric:left-right", at(r, c) == at(r, width-1-c))
			unless("symmetric:top-bottom", at(r, c) == at(height-1-r, c))
			unless("symmetric:diagonal", height == width && at(r, c) == at(c, r))
			if group := flood(nil, r, c); group != nil {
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
	if d["largest-group"] > 4 {
		d["groups-small"], d["heap-nim-sum"], d["largest-heap"] = 0, -1, -1
	}
	return d
}

func rowNimSum(p game.Position) (sum int) {
	for row := range strings.SplitSeq(p.String(), "/") {
		sum ^= strings.Count(row, "1")
	}
	return sum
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

// shapeNames remembers the name of each group, since most stand on many boards.
var shapeNames = map[[game.MaxSide][game.MaxSide]bool]string{}

// shapeName is the same for all turns, flips and shifts of a group.
func shapeName(group []cell) string {
	var squares [game.MaxSide][game.MaxSide]bool
	for _, g := range group {
		squares[g[0]][g[1]] = true
	}
	if shapeNames[squares] == "" {
		shapeNames[squares] = leastListing(slices.Clone(group))
	}
	return shapeNames[squares]
}

// leastListing lists a group's squares in each of its eight turns and flips, and returns the least.
func leastListing(group []cell) string {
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

// counts returns ways to end a condition on the property, each with what it means.
func counts(property study.Property) map[string]func(int) bool {
	if !property.Counted {
		return map[string]func(int) bool{"": func(n int) bool { return n == 1 }}
	}
	meanings := map[string]func(int) bool{
		":even": func(n int) bool { return n%2 == 0 }, ":odd": func(n int) bool { return n%2 == 1 },
		":3-6": func(n int) bool { return 3 <= n && n <= 6 }, ":2-99": func(n int) bool { return n >= 2 },
	}
	for exact := range 17 {
		meanings[fmt.Sprint(":", exact)] = func(n int) bool { return n == exact }
	}
	return meanings
}

func TestEachConditionEqualsThePlainReference(t *testing.T) {
	t.Parallel()
	type outcome struct{ property, measured, described int }
	tried := map[outcome]bool{} // the conditions need trying only once for each
	for _, size := range []string{"3x4", "3x3", "4x1", "4x4"} {
		for p := range Board(size).All() {
			described := describe(p)
			for j, property := range study.Properties {
				n := described[property.Name]
				o := outcome{j, property.Measure(p), n}
				if tried[o] {
					continue
				}
				tried[o] = true
				for count, means := range counts(property) {
					for prefix, want := range map[string]bool{"": means(n), "not:": !means(n)} {
						c := Must(study.ParseCondition(prefix + property.Name + count))
						if c.Holds(p) != (n >= 0 && want) {
							t.Fatalf("%v is wrong about %v", c, p)
						}
					}
				}
			}
		}
	}
}
