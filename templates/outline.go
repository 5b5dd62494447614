package templates

import (
	"fmt"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
)

// An Outline is drawn round a group, with a label on its first piece.
type Outline struct {
	Group game.Position
	Label string
}

func (b *Board) labelAt(s game.Square) string {
	for _, o := range b.Outlines {
		if o.Group.Bits()&-o.Group.Bits() == 1<<(8*s.Row+s.Col) {
			return o.Label
		}
	}
	return ""
}

// underlay draws the outlines and the centre, to lie under the pieces. An outline is
// a thick line through the middles of a group's squares, with a thinner one on top.
func (b *Board) underlay() string {
	if len(b.Outlines) == 0 {
		return ""
	}
	var path []byte
	for _, s := range b.Position.Squares() {
		has := func(down, right int) bool { return b.Position.Has(game.Square{Row: s.Row + down, Col: s.Col + right}) }
		from := "M" + strconv.Itoa(s.Col) + " " + strconv.Itoa(s.Row)
		path = join(path, from, "h0")
		if has(0, 1) {
			path = join(path, "h1")
		}
		if has(1, 0) {
			path = join(path, from, "v1")
		}
		if has(0, 1) && has(1, 0) && has(1, 1) {
			path = join(path, "h1v-1z")
		}
	}
	rows, cols := b.Position.Size()
	return fmt.Sprintf(`<svg viewBox="-.5 -.5 %d %d" aria-hidden="true"><path d="%s"/><path d="%[3]s"/>%s</svg>`, cols, rows, path, b.centre())
}

// centre marks the point about which a half turn leaves the pieces as they are.
func (b *Board) centre() string {
	if !b.Centre {
		return ""
	}
	squares := b.Position.Squares()
	first, last := squares[0], squares[len(squares)-1] // twins
	return fmt.Sprintf(`<path class="centre" d="M%g %gm-.3 0h.6m-.3 -.3v.6"/>`, float64(first.Col+last.Col)/2, float64(first.Row+last.Row)/2)
}
