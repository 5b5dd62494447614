package tablebase

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Ranking is a position with its value and every legal move, best first:
// quickest wins, then slowest losses. Where moves left is [Unknown], it is the
// wins that take most, then the losses that take least. Ties are in reading order.
type Ranking struct {
	Position game.Position
	Rule     game.Rule
	Value
	Moves []Move
}

// A Move is a legal move with its value for the player who makes it. Its
// MovesLeft includes the move itself.
type Move struct {
	game.Move
	Value
	After game.Position
}

// Rank returns the value of a position and of each of its moves.
func (v *View) Rank(p game.Position, rule game.Rule) (Ranking, error) {
	where, err := v.find(p, rule)
	if err != nil {
		return Ranking{}, err
	}
	value, err := v.read(where, p)
	if err != nil {
		return Ranking{}, err
	}
	var buffer [256]game.Move // more than any position has
	legal := p.AppendMoves(buffer[:0])
	values, order := make([]Value, len(legal), len(buffer)), make([]int, len(legal), len(buffer))
	for i, m := range legal {
		reply, err := v.read(where, p.Play(m))
		if err != nil {
			return Ranking{}, err
		}
		values[i] = Value{Win: !reply.Win, MovesLeft: reply.MovesLeft}
		if reply.MovesLeft != Unknown {
			values[i].MovesLeft++
		}
		order[i] = -Move{Move: m, Value: values[i]}.score()<<8 | i
	}
	// A key is a move's score above its index, which keeps ties in reading order.
	// Sorting the moves themselves makes BenchmarkRankFull4x4 take 1.3 times as
	// long, and a batch may rank a million positions.
	slices.Sort(order)
	moves := make([]Move, len(legal))
	for place, key := range order {
		i := key & 0xff
		moves[place] = Move{legal[i], values[i], p.Play(legal[i])}
	}
	return Ranking{p, rule, value, moves}, nil
}

// score is the one measure by which moves are ranked: more is better.
func (m Move) score() int {
	const longest = 100 // more moves than any game has
	speed := longest - m.MovesLeft
	if m.MovesLeft == Unknown {
		speed = m.Taken().Pieces()
	}
	if m.Win {
		return speed
	}
	return -speed
}

// Best returns the moves tied for first place: none if the game is over.
func (r Ranking) Best() []Move {
	return r.leading(func(m Move) bool { return m.score() == r.Moves[0].score() })
}

// Winning returns the moves that win: none if the position is a loss.
func (r Ranking) Winning() []Move { return r.leading(func(m Move) bool { return m.Win }) }

func (r Ranking) leading(holds func(Move) bool) []Move {
	n := 0
	for n < len(r.Moves) && holds(r.Moves[n]) {
		n++
	}
	return r.Moves[:n:n]
}
