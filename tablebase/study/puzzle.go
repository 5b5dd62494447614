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

// A Pool holds the 4×4 puzzles of a level or an idea, when the last piece loses.
type Pool struct {
	losses, wins []*lookalikes // for the choice of a side
	finds        []*lookalikes // wins with a move to find
	byCount      bool          // a loss is matched by the wins with as many pieces
}

// lookalikes are one puzzle in all its placements.
type lookalikes struct {
	likeness   reason.Likeness
	pieces     int
	placements []game.Position
}

// classes returns one 4×4 board for all that are turns and flips of each other.
func classes() (boards []game.Position) {
	for p := range game.TacTix.Start().All() {
		if p.Canonical() == p {
			boards = append(boards, p)
		}
	}
	return boards
}

// lookalikesOf gathers the boards that are alike.
func lookalikesOf(boards []game.Position) (puzzles []*lookalikes) {
	byLikeness := map[reason.Likeness]*lookalikes{}
	for _, p := range boards {
		likeness := reason.LikenessOf(p)
		c := byLikeness[likeness]
		if c == nil {
			c = &lookalikes{likeness: likeness, pieces: p.Pieces()}
			byLikeness[likeness] = c
			puzzles = append(puzzles, c)
		}
		c.placements = append(c.placements, p)
	}
	return puzzles
}

// A sorter collects the boards of a pool.
type sorter struct{ losses, wins, finds []game.Position }

func (s *sorter) addWin(p game.Position) { s.wins, s.finds = append(s.wins, p), append(s.finds, p) }

func (s *sorter) pool(byCount bool) Pool {
	return Pool{lookalikesOf(s.losses), lookalikesOf(s.wins), lookalikesOf(s.finds), byCount}
}

// Pools returns a pool for each level.
func Pools(v *tablebase.View) (pools [len(Levels)]Pool, err error) {
	var sorters [len(Levels)]sorter
	for _, p := range classes() {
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
			sorters[i].addWin(p)
		case i >= 0:
			sorters[i].losses = append(sorters[i].losses, p)
		}
	}
	for i := range pools {
		pools[i] = sorters[i].pool(true)
	}
	return pools, nil
}

// Draw returns a puzzle at random, which asks either question if q is empty. It is
// unlike the recent boards, or as many of the last of them as the pool allows.
// Whatever those are, half of the puzzles that ask for a side are losses.
func (pool Pool) Draw(rng *rand.Rand, q Question, recent []game.Position) Exercise {
	return pool.draw(rng, q, rng.IntN(2) == 0, recent)
}

// Deal returns n puzzles for a sheet, no two alike, or all that the pool has if that is fewer.
// The two questions come in turn while both can be asked, and half of the sides are losses.
func (pool Pool) Deal(rng *rand.Rand, n int) (puzzles []Exercise) {
	next := func(q Question, win bool) Exercise {
		e := pool.draw(rng, q, win, nil)
		pool = pool.without([]game.Position{e.Position})
		return e
	}
	var sides []Exercise // first, since losses are scarce, and need wins to match them
	for want := (n + 1) / 2; len(sides) < want && len(pool.losses) > 0; {
		isOddOne := len(sides) == want-1 && want%2 == 1
		sides = append(sides, next(Side, len(sides)%2 == 0 && (!isOddOne || rng.IntN(2) == 0)))
	}
	rng.Shuffle(len(sides), func(i, j int) { sides[i], sides[j] = sides[j], sides[i] })
	for len(sides) > 0 || len(puzzles) < n && len(pool.finds) > 0 {
		if len(sides) > 0 {
			puzzles, sides = append(puzzles, sides[0]), sides[1:]
		}
		if len(puzzles)+len(sides) < n && len(pool.finds) > 0 {
			puzzles = append(puzzles, next(Find, true))
		}
	}
	return puzzles
}

// draw is Draw, told whether a choice of side is to be a win.
func (pool Pool) draw(rng *rand.Rand, q Question, win bool, recent []game.Position) Exercise {
	fresh := pool.without(recent)
	var questions []Question
	if q != Find && len(fresh.losses) > 0 {
		questions = append(questions, Side)
	}
	if q != Side && len(fresh.finds) > 0 {
		questions = append(questions, Find)
	}
	if questions == nil {
		return pool.draw(rng, q, win, recent[1:]) // a whole pool can ask both
	}
	q = anyOf(rng, questions)
	return Exercise{Question: q, Position: anyOf(rng, fresh.pick(rng, q, win).placements), Rule: game.Misere}.Turned(rng)
}

func (pool Pool) pick(rng *rand.Rand, q Question, win bool) *lookalikes {
	if q == Find {
		// Most puzzles have many pieces, which tire the eye and teach no more.
		few := []*lookalikes{anyOf(rng, pool.finds), anyOf(rng, pool.finds), anyOf(rng, pool.finds)}
		return slices.MinFunc(few, func(a, b *lookalikes) int { return a.pieces - b.pieces })
	}
	loss := anyOf(rng, pool.losses)
	if !win {
		return loss
	}
	return anyOf(rng, except(pool.wins, func(c *lookalikes) bool { return !pool.matches(loss, c) }))
}

func (pool Pool) matches(loss, win *lookalikes) bool {
	return !pool.byCount || loss.pieces == win.pieces
}

// without drops what is like any of the boards, and each loss that no win then matches.
func (pool Pool) without(boards []game.Position) Pool {
	seen := map[reason.Likeness]bool{}
	for _, p := range boards {
		seen[reason.LikenessOf(p)] = true
	}
	isSeen := func(c *lookalikes) bool { return seen[c.likeness] }
	pool.wins, pool.finds = except(pool.wins, isSeen), except(pool.finds, isSeen)
	pool.losses = except(pool.losses, func(loss *lookalikes) bool {
		return isSeen(loss) || !slices.ContainsFunc(pool.wins, func(win *lookalikes) bool { return pool.matches(loss, win) })
	})
	return pool
}

// Turned returns the exercise turned and flipped at random.
func (e Exercise) Turned(rng *rand.Rand) Exercise {
	e.Position = e.Position.Transform(game.Symmetry(rng.IntN(8)))
	return e
}

func except(puzzles []*lookalikes, unwanted func(*lookalikes) bool) []*lookalikes {
	return slices.DeleteFunc(slices.Clone(puzzles), unwanted)
}

func anyOf[T any](rng *rand.Rand, list []T) T { return list[rng.IntN(len(list))] }
