package templates

import (
	"fmt"
	"image"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

// An Outline is drawn round a group, with a label on its first piece.
// A sum of two heaps is shared between that and its last piece, so that it hides nothing.
type Outline struct {
	Group game.Position
	Label string
}

// A Drawing is the thing that a picture is named after, as an SVG path in which squares are 10 apart.
type Drawing struct{ Fill, Path, Transform string }

func (b Board) labelAt(s game.Square) string {
	for _, o := range b.Outlines {
		first, last, _ := strings.Cut(o.Label, "+")
		if squares := o.Group.Squares(); s == squares[0] {
			return first
		} else if s == squares[len(squares)-1] {
			return last
		}
	}
	return ""
}

// Skeleton returns what every drawing thickens into the outlines of a board's groups: the line between
// two neighbours, and the square between four. X counts columns, and Y rows. A lone piece has no outline,
// which would look like the ring.
func Skeleton(p game.Position) (parts []image.Rectangle) {
	for _, s := range p.Squares() {
		has := func(right, down int) bool { return p.Has(game.Square{Row: s.Row + down, Col: s.Col + right}) }
		for _, size := range []image.Point{{1, 0}, {0, 1}, {1, 1}} {
			if has(size.X, 0) && has(0, size.Y) && has(size.X, size.Y) {
				parts = append(parts, image.Rect(s.Col, s.Row, s.Col+size.X, s.Row+size.Y))
			}
		}
	}
	return parts
}

// An underlay is what lies under the pieces, as SVG paths.
type underlay struct {
	rows, cols       int
	outlines, centre string
	drawing          *Drawing
}

// underlay returns nil if the board has no outlines and no drawing.
func (b Board) underlay() *underlay {
	if len(b.Outlines) == 0 && b.Drawing == nil {
		return nil
	}
	u := underlay{drawing: b.Drawing}
	u.rows, u.cols = b.Position.Size()
	for _, part := range Skeleton(b.Position) {
		u.outlines += fmt.Sprintf("M%d %dh%dv%d", part.Min.X, part.Min.Y, part.Dx(), part.Dy())
		if !part.Empty() {
			u.outlines += "h-1z"
		}
	}
	if b.Centre {
		squares := b.Position.Squares()
		first, last := squares[0], squares[len(squares)-1] // a half turn swaps them
		x, y := float64(first.Col+last.Col)/2, float64(first.Row+last.Row)/2
		u.centre = fmt.Sprintf("M%g %gm-.3 0h.6m-.3 -.3v.6", x, y)
	}
	return &u
}
