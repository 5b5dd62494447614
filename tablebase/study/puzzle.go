package study

import (
	"math/rand/v2"
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// A Level is a measure of difficulty: the longer the game, and the fewer the
// moves that win it, the harder.
type Level struct {
	Shortest, Longest int // moves left
	MostWinning       int // moves
}

// Levels lists them, the easiest first.
var Levels = [...]Level{{2, 4, 4}, {5, 6, 3}, {7, 8, 2}, {9, 15, 2}}

// A Pool holds the 4×4 positions of a level when the last piece loses, one for each shape.
type Pool struct {
	losses []game.Position
	wins   map[int][]game.Position // by number of pieces
}

// Pools returns a pool for each level.
func Pools(v *tablebase.View) (pools [len(Levels)]Pool, err error) {
	for i := range pools {
		pools[i].wins = map[int][]game.Position{}
	}
	seen := map[game.Position]bool{}
	for p := range game.TacTix.Start().All() {
		if seen[reason.Shape(p)] {
			continue
		}
		seen[reason.Shape(p)] = true
		r, err := v.Rank(p, game.Misere)
		if err != nil {
			return pools, err
		}
		// Where every move wins, there is nothing to find.
		winning := len(r.Winning())
		i := slices.IndexFunc(Levels[:], func(l Level) bool {
			return l.Shortest <= r.MovesLeft && r.MovesLeft <= l.Longest && winning <= l.MostWinning && winning < len(r.Moves)
		})
		switch {
		case i >= 0 && r.Win:
			pools[i].wins[p.Pieces()] = append(pools[i].wins[p.Pieces()], p)
		case i >= 0:
			pools[i].losses = append(pools[i].losses, p)
		}
	}
	for i, pool := range pools {
		pools[i].losses = slices.DeleteFunc(pool.losses, func(p game.Position) bool { return pool.wins[p.Pieces()] == nil })
	}
	return pools, nil
}

// Draw returns a puzzle at random. Half of those that ask for a side are
// losses, and that holds for each number of pieces, so counting tells nothing.
func (pool Pool) Draw(rng *rand.Rand, q Question) Exercise {
	return Exercise{q, pool.pick(rng, q == Find || rng.IntN(2) == 0), game.Misere}
}

func (pool Pool) pick(rng *rand.Rand, win bool) game.Position {
	p := pool.losses[rng.IntN(len(pool.losses))]
	if win {
		wins := pool.wins[p.Pieces()]
		p = wins[rng.IntN(len(wins))]
	}
	return p.Transform(game.Symmetry(rng.IntN(8)))
}

// Deal returns n puzzles for a sheet: the two questions in turn, half of the
// sides losses, and as far as the pool allows, no shape twice.
func (pool Pool) Deal(rng *rand.Rand, n int) []Exercise {
	const patience = 20
	puzzles := make([]Exercise, n)
	order, odd := rng.Perm((n+1)/2), rng.IntN(2)
	seen := map[game.Position]bool{}
	for i := range puzzles {
		q := [...]Question{Side, Find}[i%2]
		win := q == Find || order[i/2]%2 == odd
		for range patience {
			puzzles[i] = Exercise{q, pool.pick(rng, win), game.Misere}
			if !seen[reason.Shape(puzzles[i].Position)] {
				break
			}
		}
		seen[reason.Shape(puzzles[i].Position)] = true
	}
	return puzzles
}
