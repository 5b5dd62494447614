// Package diagram draws a board that stands alone, as SVG or as PNG. Both come from
// one description, which holds only our own numbers and words. It is not for import.
package diagram

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
)

// A Diagram is a position to draw.
type Diagram struct {
	Position game.Position
	Marked   game.Position // pieces to take, which have the ring
	Groups   bool          // are outlined, and the small ones labelled with their heaps
}

// A drawing is boxes, each over those before it, and then labels. A square of the board is one unit wide.
type drawing struct {
	title         string
	width, height float64
	boxes         []box
	labels        []label
}

// A box is a filled rectangle with round corners, and so may be a circle.
type box struct {
	x, y, width, height, radius float64
	fill                        colour
}

// A label is a text with its middle at a point.
type label struct {
	x, y, size float64
	text       string
	fill       colour
}

type colour uint32

// The colours of the site's board. They differ in lightness too, for a printer that has only black.
const (
	wood, rim, carved, hollow colour = 0xedcf9f, 0xb98a4a, 0x4f3410, 0xd9b884
	shade, stone, shine       colour = 0x064552, 0x0c7083, 0x7fd8dc
	ring, inside, white       colour = 0xb3125f, 0xfff6e0, 0xffffff
)

// The room for the coordinates, and on the other two sides.
const edge, margin = 0.45, 0.2

// ringed is how much smaller a piece is inside the ring.
const ringed = .77

func (d Diagram) describe() drawing {
	if d.Position.Kind() != game.TacTix {
		return d.describeHeaps()
	}
	rows, cols := d.Position.Size()
	w := drawing{
		title:  "TacTix " + d.Position.String(),
		width:  edge + float64(cols) + margin,
		height: edge + float64(rows) + margin,
	}
	w.table()
	for col := range cols {
		letter := game.Square{Col: col}.String()[:1]
		w.labels = append(w.labels, label{edge + float64(col) + .5, edge * .55, .26, letter, carved})
	}
	for row := range rows {
		w.labels = append(w.labels, label{edge * .55, edge + float64(row) + .5, .26, strconv.Itoa(row + 1), carved})
	}
	for _, s := range d.Position.WithBits(^d.Position.Bits()).Squares() {
		w.disc(s, 0, .14, hollow)
	}
	if d.Groups {
		w.outline(d.Position, .49, carved)
		w.outline(d.Position, .455, inside)
	}
	for _, s := range d.Position.Squares() {
		w.piece(s, d.Marked.Has(s))
	}
	if d.Groups {
		w.labelHeaps(d)
	}
	return w
}

// describeHeaps stands each heap on its size.
func (d Diagram) describeHeaps() drawing {
	heaps, marked := d.Position.Heaps(), d.Marked.Heaps()
	rows := slices.Max(heaps)
	w := drawing{title: d.Position.String(), width: 2*edge + float64(len(heaps)), height: edge + float64(rows) + 1}
	w.table()
	for col, size := range heaps {
		for fromTop := range size {
			w.piece(game.Square{Row: rows - size + fromTop, Col: col}, col < len(marked) && fromTop < marked[col])
		}
		x, y := middleOf(game.Square{Row: rows, Col: col})
		w.labels = append(w.labels, label{x, y, .45, strconv.Itoa(size), carved})
	}
	return w
}

// table adds the wood on which all else lies.
func (w *drawing) table() {
	w.boxes = append(w.boxes,
		box{0, 0, w.width, w.height, .24, rim},
		box{.03, .03, w.width - .06, w.height - .06, .21, wood},
	)
}

func middleOf(s game.Square) (x, y float64) {
	return edge + float64(s.Col) + .5, edge + float64(s.Row) + .5
}

// disc adds one in the middle of a square, or that far up and left of it.
func (w *drawing) disc(s game.Square, shift, radius float64, fill colour) {
	x, y := middleOf(s)
	w.boxes = append(w.boxes, box{x - shift - radius, y - shift - radius, 2 * radius, 2 * radius, radius, fill})
}

func (w *drawing) piece(s game.Square, marked bool) {
	size := 1.0
	if marked {
		w.disc(s, 0, .46, ring)
		w.disc(s, 0, .37, white)
		size = ringed
	}
	w.disc(s, 0, .39*size, shade)
	w.disc(s, .025*size, .335*size, stone)
	w.disc(s, .13*size, .08*size, shine)
}

// outline covers all that is within reach of the groups' skeleton.
func (w *drawing) outline(p game.Position, reach float64, fill colour) {
	for _, part := range templates.Skeleton(p) {
		x, y := middleOf(game.Square{Row: part.Min.Y, Col: part.Min.X})
		width, height := 2*reach+float64(part.Dx()), 2*reach+float64(part.Dy())
		w.boxes = append(w.boxes, box{x - reach, y - reach, width, height, reach, fill})
	}
}

// labelHeaps writes each small group's on its first piece.
func (w *drawing) labelHeaps(d Diagram) {
	for _, g := range reason.Groups(d.Position) {
		var heaps []string
		for _, heap := range g.Heaps {
			heaps = append(heaps, strconv.Itoa(heap))
		}
		if heaps == nil {
			continue
		}
		first, text := g.Position.Squares()[0], strings.Join(heaps, "+")
		size := 1.0
		if d.Marked.Has(first) {
			size = ringed
		}
		w.disc(first, 0, .39*size, shade)
		x, y := middleOf(first)
		w.labels = append(w.labels, label{x, y, size * (.53 - .06*float64(len(text))), text, white})
	}
}

// icon is a corner of the board. It keeps to the middle, since a phone may cut it to a circle.
func icon() drawing {
	w := drawing{width: 2*edge + 2, height: 2*edge + 2}
	w.boxes = []box{{0, 0, w.width, w.height, 0, wood}}
	for _, s := range []game.Square{{}, {Col: 1}, {Row: 1}} {
		w.piece(s, false)
	}
	w.piece(game.Square{Row: 1, Col: 1}, true)
	return w
}
