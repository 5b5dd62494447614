package generate

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// solveHeaps solves a heap game's table, whose one block is indexed by the
// positions' own bits. It takes them in order, and looks at each move once.
func solveHeaps(t index.Table) []byte {
	block := make([]byte, t.BlockSize())
	var moves []game.Move
	for p := range t.Layout().Position(0, 0).All() {
		var children reach
		moves = p.AppendMoves(moves[:0])
		for _, m := range moves {
			children |= 1 << block[p.Play(m).Bits()]
		}
		block[p.Bits()] = children.movesLeft(t.Rule)
	}
	return block
}
