package reason

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Named board has a name that a pupil can remember. Messages have it in each language.
type Named struct {
	Name     string
	Position game.Position // with the most lone pieces that it can have beside it
}

// Variants returns the board with each number of lone pieces, the fewest first.
// Two more of them change nothing.
func (n Named) Variants() []game.Position {
	lone := slices.DeleteFunc(n.Position.Groups(), func(g game.Position) bool { return g.Pieces() > 1 })
	if len(lone) < 2 {
		return []game.Position{n.Position}
	}
	fewer := n.Position.WithBits(n.Position.Bits() &^ lone[0].Bits() &^ lone[len(lone)-1].Bits())
	return append(Named{Position: fewer}.Variants(), n.Position)
}

// FourByFour proves that the second player wins the full 4×4 board.
var FourByFour = &Proof{
	Start: board("4x4"),
	Traps: []Named{
		{"mittens", board("0011/1011/1101/1100")}, {"snakes", board("0101/1101/1011/1010")},
		{"stairs", board("0110/1011/1101/0110")}, {"flags", board("1011/1011/1101/1101")},
	},
	Pictures: []Named{
		{"swan", board("1011/1011/0001/1111")}, {"pyramid", board("0011/1011/1100/1110")},
		{"tent", board("0110/1001/1101/1110")}, {"kite", board("0011/1011/0111/1100")},
		{"giraffe", board("0011/0011/0111/1101")}, {"waves", board("0110/1011/1100/0110")},
		{"hook", board("1010/1011/0001/0111")},
	},
}

// FiveByFive proves that the first player wins the full 5×5 board, by taking its middle row.
var FiveByFive = &Proof{
	Start: board("11111/11111/00000/11111/11111"),
	Traps: []Named{
		{"mittens", board("11101/11010/00000/01011/10111")}, {"snakes", board("11101/00110/00000/01100/10111")},
		{"flags", board("11110/11001/00000/10011/01111")}, {"eels", board("11100/00111/00000/11100/00111")},
	},
	Pictures: []Named{
		{"mended-mittens", board("11101/11010/00000/00011/10111")},
		{"mended-snakes", board("11101/00110/00000/01100/00111")},
		{"mended-flags", board("11110/11001/00000/00011/01111")},
		{"mitten-snake", board("11101/11010/00000/01100/10111")},
		{"mitten-flag", board("11110/11001/00000/00011/10111")},
		{"mitten-eel", board("11100/11000/00000/11100/00111")},
		{"mitten", board("11101/11010/00000/00000/10101")},
		{"snake", board("11101/00110/00000/00010/10101")},
		{"mitten-zigzag", board("11101/11010/00000/00110/00011")},
		{"snake-zigzag", board("11101/00110/00000/00110/01011")},
		{"mitten-cup", board("11101/11010/00000/00101/00111")},
		{"mitten-ell-domino", board("11101/11001/00000/00001/00111")},
		{"mitten-ell-elbow", board("11101/11011/00000/00001/10111")},
		{"boat-square", board("11101/01110/00000/00011/01011")},
		{"boat-dominoes", board("11101/01110/00000/00100/11011")},
		{"wall", board("11110/11110/00000/00000/00101")},
		{"wall-dominoes", board("11110/11110/00000/00000/11011")},
		{"ship", board("11110/01111/00000/00000/10101")},
		{"ship-square", board("11110/01111/00000/00011/01011")},
		{"ladle-three", board("11101/00111/00000/01000/10111")},
		{"key-ell", board("11110/01001/00000/01001/10111")},
		{"cane-four", board("11110/10001/00000/00000/01111")},
	},
}
