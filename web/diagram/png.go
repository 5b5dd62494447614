package diagram

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Side is the width and the height of every diagram's PNG, in pixels.
const Side = 720

// PNG returns the diagram in the middle of a white square.
func (d Diagram) PNG() ([]byte, error) { return d.describe().png(Side, 24) }

// Icon returns the site's icon as a PNG.
func Icon(side int) ([]byte, error) { return icon().png(side, 0) }

var bold = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// A canvas places a drawing's units on an image's pixels.
type canvas struct {
	*image.RGBA
	unit, left, top float64
}

func (w drawing) png(side int, border float64) ([]byte, error) {
	size := float64(side)
	c := canvas{RGBA: image.NewRGBA(image.Rect(0, 0, side, side)), unit: (size - 2*border) / max(w.width, w.height)}
	c.left, c.top = (size-c.unit*w.width)/2, (size-c.unit*w.height)/2
	draw.Draw(c.RGBA, c.Rect, image.White, image.Point{}, draw.Src)
	for _, b := range w.boxes {
		c.fill(b)
	}
	for _, l := range w.labels {
		if err := c.write(l); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, c.RGBA)
	return out.Bytes(), err
}

func (c colour) paint() image.Image {
	return image.NewUniform(color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff})
}

func (c canvas) fill(b box) {
	x, y := c.left+c.unit*b.x, c.top+c.unit*b.y
	area := image.Rect(int(x), int(y), int(math.Ceil(x+c.unit*b.width)), int(math.Ceil(y+c.unit*b.height)))
	area = area.Intersect(c.Rect)
	left, top := float32(x)-float32(area.Min.X), float32(y)-float32(area.Min.Y)
	right, bottom, r := left+float32(c.unit*b.width), top+float32(c.unit*b.height), float32(c.unit*b.radius)
	k := r * (1 - .5523) // from a corner to the control points of its quarter circle

	path := vector.NewRasterizer(area.Dx(), area.Dy())
	path.MoveTo(left+r, top)
	path.LineTo(right-r, top)
	path.CubeTo(right-k, top, right, top+k, right, top+r)
	path.LineTo(right, bottom-r)
	path.CubeTo(right, bottom-k, right-k, bottom, right-r, bottom)
	path.LineTo(left+r, bottom)
	path.CubeTo(left+k, bottom, left, bottom-k, left, bottom-r)
	path.LineTo(left, top+r)
	path.CubeTo(left, top+k, left+k, top, left+r, top)
	path.Draw(c.RGBA, area, b.fill.paint(), image.Point{})
}

func (c canvas) write(l label) error {
	typeface, err := bold()
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: c.unit * l.size, DPI: 72})
	if err != nil {
		return err
	}
	pen := font.Drawer{Dst: c.RGBA, Src: l.fill.paint(), Face: face}
	pen.Dot = fixed.P(int(c.left+c.unit*l.x), int(c.top+c.unit*l.baseline()))
	pen.Dot.X -= pen.MeasureString(l.text) / 2
	pen.DrawString(l.text)
	return face.Close()
}
