package generate

import (
	"math/bits"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/internal/index"
)

// solveBoard solves 4×4. Instead of asking each position for its moves, it
// applies each move to a whole range of positions at once.
func solveBoard(t index.Table) []byte {
	layout := t.Layout()
	byTop := make([][]int, bits.Len(uint(layout.Cores()-1)))
	for _, m := range layout.Position(0, layout.Cores()-1).Moves() {
		_, part := layout.Split(m.Taken().Bits())
		top := bits.Len(uint(part)) - 1
		byTop[top] = append(byTop[top], part&^(1<<top))
	}
	words, block := make([]options, layout.Cores()), make([]byte, layout.Cores())
	for core := range words {
		if core > 0 {
			top := bits.TrailingZeros(uint(core))
			with, without := words[core:core+1<<top], words[core-1<<top:core]
			for _, part := range byTop[top] {
				for i := part; i < len(with); i = (i + 1) | part {
					with[i] |= without[i-part]
				}
			}
		}
		block[core] = words[core].movesLeft(t.Rule)
		words[core] = 1 << block[core]
	}
	return block
}

func solveBlock(t index.Table) []byte {
	if t.Kind == game.TacTix {
		return solveBoard(t)
	}
	return solveHeaps(t)
}
