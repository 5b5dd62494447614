package takehome

import (
	"math/rand/v2"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
)

// A pool is the page of a level or an idea. script/ui/file/puzzles.js puts a puzzle in place of its example.
type pool struct {
	example string // its address
	keys    []string
}

// puzzlePools returns them by their pages' names, each with a fixed choice of puzzles.
func puzzlePools(ed *page.Edition) (map[string]pool, error) {
	const puzzles = 100
	var addresses []address.Puzzle
	for n := range study.Levels {
		addresses = append(addresses, address.Puzzle{Lang: ed.Code, Level: n + 1})
	}
	for _, idea := range study.Ideas {
		addresses = append(addresses, address.Puzzle{Lang: ed.Code, Level: 1, Idea: idea})
	}
	won := game.TacTix.Start().WithBits(0b11) // so that it has every hint, and a move to draw
	example := study.Exercise{Question: study.Side, Position: won, Rule: game.Misere}
	rng := rand.New(rand.NewPCG(1, 2)) // the same file from every server
	pools := map[string]pool{}
	for _, a := range addresses {
		all, err := ed.Pool(a)
		if err != nil {
			return nil, err
		}
		p := pool{example: a.With(example).String()}
		for _, e := range all.Deal(rng, puzzles) {
			p.keys = append(p.keys, address.PuzzleKey(e))
		}
		pools[strings.TrimPrefix(a.String(), address.Of(ed.Code, ""))] = p
	}
	return pools, nil
}
