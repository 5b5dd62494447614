package generate

// runs returns every move of a full board. A row follows a row in its bits.
func runs(side int) (moves []int) {
	for line := range side {
		for start := range side {
			across, down := 0, 0
			for end := start; end < side; end++ {
				across, down = across|1<<(line*side+end), down|1<<(end*side+line)
				moves = append(moves, across)
				if end > start {
					moves = append(moves, down)
				}
			}
		}
	}
	return moves
}

// textbook solves a board under the misère rule in the obvious way: one core,
// a byte a position, every move tried. It returns the moves left, which are odd in a loss.
func textbook(side int) []byte {
	moves := runs(side)
	left := make([]byte, 1<<(side*side))
	for p := 1; p < len(left); p++ {
		quickestWin, slowestLoss := byte(255), byte(0)
		for _, m := range moves {
			if p&m != m {
				continue
			}
			if n := left[p-m]; n%2 == 1 {
				quickestWin = min(quickestWin, n)
			} else {
				slowestLoss = max(slowestLoss, n)
			}
		}
		left[p] = slowestLoss + 1
		if quickestWin < 255 {
			left[p] = quickestWin + 1
		}
	}
	return left
}

// sieve gives the same, but tries moves only in a loss, which one position in ten is.
// Each loss marks the wins that lead to it, so a position that none has marked is a loss too.
func sieve(side int) []byte {
	moves, left := runs(side), make([]byte, 1<<(side*side))
	for p := 1; p < len(left); p++ {
		if left[p] != 0 {
			continue
		}
		for _, m := range moves {
			if p&m == m {
				left[p] = max(left[p], left[p-m]+1)
			}
		}
		for _, m := range moves {
			if p&m == 0 && (left[p+m] == 0 || left[p]+1 < left[p+m]) {
				left[p+m] = left[p] + 1
			}
		}
	}
	return left
}
