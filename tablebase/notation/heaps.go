package notation

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Neither a slash nor a dash separates heaps: 1/1 is a board, or in Persian a
// decimal, and a dash may be a sign.
var heapSeparator = regexp.MustCompile(` *[\t;,|] *| +`)

func splitHeaps(line string) []string {
	return heapSeparator.Split(strings.TrimRight(strings.TrimSpace(line), padding), -1)
}

// readHeaps reads one line of heaps, or a heap from each line.
func readHeaps(kind game.Kind, lines []string) (game.Position, error) {
	var sizes []string
	for i, line := range lines {
		size, drawn := strings.CutSuffix(strings.TrimRight(line, padding), piece)
		fields := splitHeaps(strings.TrimRight(size, piece+" "))
		if len(fields) > 1 && (drawn || len(lines) > 1) || drawn && fields[0] != strconv.Itoa(strings.Count(line, piece)) {
			return game.Position{}, unclear(i, line)
		}
		sizes = append(sizes, fields...)
	}
	return newHeaps(kind, sizes)
}

func newHeaps(kind game.Kind, fields []string) (game.Position, error) {
	sizes := make([]int, len(fields))
	for i, field := range fields {
		n, ok := heapSize(field)
		if !ok || n > game.MaxHeap {
			return refuse(Error{Code: BadHeap, Row: i + 1, Text: field})
		}
		sizes[i] = n
	}
	if len(sizes) < kind.MinHeaps() || len(sizes) > game.MaxHeaps {
		return refuse(Error{Code: HeapCount, Got: len(sizes), Want: kind.MinHeaps()})
	}
	return game.NewHeaps(kind, sizes...)
}

// heapSize reads one or two digits: 0011 is the row of a board, not eleven.
func heapSize(field string) (int, bool) {
	n, err := strconv.ParseUint(field, 10, 8)
	return int(n), err == nil && len(field) <= 2
}
