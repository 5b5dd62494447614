package diagram

import "fmt"

// SVG returns the diagram as a document that needs no other file.
func (d Diagram) SVG() []byte {
	const unit = 80 // pixels
	w := d.describe()
	out := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" `+
		`viewBox="0 0 %.0[1]f %.0[2]f" role="img">`, unit*w.width, unit*w.height)
	out = fmt.Appendf(out, "\n<title>%s</title>\n", w.title)
	for _, b := range w.boxes {
		out = fmt.Appendf(out, `<rect x="%.4g" y="%.4g" width="%.4g" height="%.4g" rx="%.4g" fill="#%06x"/>`+"\n",
			unit*b.x, unit*b.y, unit*b.width, unit*b.height, unit*b.radius, b.fill)
	}
	for _, l := range w.labels {
		out = fmt.Appendf(out, `<text x="%.4g" y="%.4g" font-size="%.4g" font-family="sans-serif" `+
			`font-weight="bold" text-anchor="middle" fill="#%06x">%s</text>`+"\n",
			unit*l.x, unit*l.baseline(), unit*l.size, l.fill, l.text)
	}
	return append(out, "</svg>\n"...)
}

// baseline is worked out here, since word processors ignore an SVG's own way to centre a text.
func (l label) baseline() float64 { return l.y + .35*l.size }
