package notation

import (
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

// ParseSquare reads a square from "a1" to "f6", in either case.
func ParseSquare(text string) (game.Square, error) {
	if len(text) > MaxLen {
		return game.Square{}, &Error{Code: TooLong}
	}
	s, ok := square(fold(text))
	if !ok {
		return game.Square{}, &Error{Code: BadSquare, Text: excerpt(text)}
	}
	return s, nil
}

// ParseMove reads a legal move of p: a square or the ends of a run, as in "b2"
// and "a1-c1", or what it takes from each heap, as in "0,2". Text that is no
// move gives an [*Error]; an illegal move gives the reason from package game,
// such as [game.ErrGap].
func ParseMove(p game.Position, text string) (game.Move, error) {
	if len(text) > MaxLen {
		return game.Move{}, &Error{Code: TooLong}
	}
	if p.Kind() == game.TacTix {
		if from, to, ok := ends(fold(text)); ok {
			return p.Select(run(p, from, to)...)
		}
	} else if counts, ok := heapCounts(fold(text)); ok && len(counts) == len(p.Heaps()) {
		return p.Take(counts...)
	}
	return game.Move{}, &Error{Code: BadMove, Text: excerpt(text)}
}

func square(text string) (game.Square, bool) {
	text = strings.ToLower(strings.Trim(text, padding+"\n"))
	if len(text) != 2 {
		return game.Square{}, false
	}
	row, col := text[1]-'1', text[0]-'a' // bytes: too low wraps round to too high
	return game.Square{Row: int(row), Col: int(col)}, max(row, col) < game.MaxSide
}

// ends reads the two ends of a run. A single square is both.
func ends(text string) (from, to game.Square, ok bool) {
	first, last, found := strings.Cut(text, "-")
	if !found {
		last = first
	}
	from, okFrom := square(first)
	to, okTo := square(last)
	return from, to, okFrom && okTo
}

// run returns the ends and the pieces between them. It leaves empty squares
// out, so that Select blames a gap and not a missing piece.
func run(p game.Position, from, to game.Square) []game.Square {
	squares := []game.Square{from, to}
	for row := min(from.Row, to.Row); row <= max(from.Row, to.Row); row++ {
		for col := min(from.Col, to.Col); col <= max(from.Col, to.Col); col++ {
			if s := (game.Square{Row: row, Col: col}); p.Has(s) {
				squares = append(squares, s)
			}
		}
	}
	return squares
}

// heapCounts reads how many pieces a move takes from each heap.
func heapCounts(text string) ([]int, bool) {
	var counts []int
	for _, field := range splitHeaps(strings.Trim(text, "\"() \n")) {
		n, ok := heapSize(field)
		if !ok {
			return nil, false
		}
		counts = append(counts, n)
	}
	return counts, true
}
