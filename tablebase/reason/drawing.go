package reason

import "github.com/tactix-game/tactix/tablebase/game"

// A Drawing is the thing that a picture is named after, as an SVG path round its pieces.
// The middle of a1 is at 0 0, squares are 10 apart, and nothing lies outside -10 to 40.
type Drawing struct {
	Fill      string `json:"fill"`
	Path      string `json:"path"`
	Transform string `json:"transform"` // turns the path as the picture is turned
	Pieces    uint64 `json:"pieces"`    // of the turned picture
}

// drawings are those of the seven pictures. Shapes run clockwise, so that they make no holes in each other.
var drawings = map[string]Drawing{
	"swan": {Fill: "#fff", Path: "M-8 18Q-2 25 4 24Q2 20 3 16Q13 16 21 24Q25 24 23 20C13 14 13-5 25-5C35-5 36 4 34 11" +
		"L39 18L30 14Q25 13 26 7Q25 4 24 7C23 16 36 14 36 27Q36 35 27 35H4Q-6 34-8 18ZM30 14l4-3M31 5h1M4 24l11 1" +
		"M-3-1a3 3 0 0 1 6 0V11a3 3 0 0 1-6 0ZM0-4v-4M0 14v6M-7 38h8M10 38h8M26 38h10"},
	"pyramid": {Fill: "#ffe38f", Path: "M-1 0L32 35H-9ZM-4 15H13M-6 25H22M5 15v10M15 25v10M4 25v10" +
		"M15 5a10 10 0 0 1 20 0a10 10 0 0 1-20 0ZM25-7v-2M25 17v3M37 5h2M13 5h-3M34-4l2-2M16-4l-2-2M34 14l2 2" +
		"M28 4q-3 4-6 0"},
	"tent": {Fill: "#fff", Path: "M-4 0Q13 9 18 25H-4ZM-8 25H28L22 35H-3ZM-4 0V-8L3-6L-4-3M-8 38h8M8 38h8M26 36h10" +
		"M7 3a3 3 0 0 1 0-6a5 5 0 0 1 8-2a5 5 0 0 1 8 2a3 3 0 0 1 0 6Z" +
		"M27 6L30 2L33 6L35 24H26ZM27 6h6M27 15h7M35 4l4-2M35 7l4 1"},
	"kite": {Fill: "#ffc9bf", Path: "M37-8L36 24L5 24L15-3ZM37-8L5 24M15-3L36 24M10 24v6M10 30H0M0 30l-8 4" +
		"M6 26h8L6 36h8ZM-4 25h8L-4 36h8ZM-4 13a3 3 0 0 1 0-6a4 4 0 0 1 8 0a3 3 0 0 1 0 6Z"},
	"giraffe": {Fill: "#ffdfb5", Path: "M15-1V-9L22-5H28L35-9V-1Q38 10 33 14Q35 22 34 31Q38 35 33 35H26V26H22" +
		"Q18 27 17 31Q22 35 16 35H0C-11 33-5 22-7 15Q-4 10-2 15Q-2 27 5 26Q3 15 16 13Q12 7 15-1Z" +
		"M33 14Q25 18 16 13M23 4h4L25 6ZM25 6v2M16 6L9 4M16 8L9 10M34 6l5-2M34 8l5 2"},
	"waves": {Fill: "#c9ee97", Path: "M5-4H19Q24-4 24 1V6H30a4 4 0 0 1 0 8H21Q16 14 16 9V4H5ZM15-4v8M16 5h8M25 6v8" +
		"M5 3A5.5 5.5 0 1 1 5-4ZM-1-6l-2-3M3-6l2-3M-1-2v.5M2-2v.5M3 1q-2 2-4 0M9 4v3M12 4v3M21 14v3M28 14v3M31 14v3" +
		"M-4 12a4 4 0 0 1 8 0V16H9Q14 16 14 21V26H25V34H11Q6 34 6 29V24H1Q-4 24-4 19ZM-4 15h8M5 16v8M6 25h8M15 26v8" +
		"M25 26a6 6 0 1 1 0 8ZM29 24l-1-3M33 25l3-3M28 28v.5M32 28v.5M32 31q-2 3-4 0M-2 24v3" +
		"M1 24v3M11 34v3M18 34v3M22 34v3"},
	"hook": {Fill: "#dfe7ec", Path: "M16 0a4 4 0 0 1 8 0V6Q35 4 34 16V28Q34 34 27 34H12Q5 34 6 26L9 16L15 24L12 23" +
		"Q12 26 15 26H23Q26 26 26 22V17Q26 14 22 14Q16 14 16 9ZM20-4V-9" +
		"M0-8Q10 3 2 15L4 21L0 19L-5 21L-2 15Q-10 3 0-8ZM-5 3l-3 5l4 1"},
}

// Drawing returns the case's, or nil if it is not one of the seven pictures.
func (c Case) Drawing() *Drawing {
	d, ok := drawings[c.Name]
	if !ok {
		return nil
	}
	// SVG applies the last first.
	if c.turn&game.TopBottom != 0 {
		d.Transform += "matrix(1 0 0 -1 0 30)"
	}
	if c.turn&game.LeftRight != 0 {
		d.Transform += "matrix(-1 0 0 1 30 0)"
	}
	if c.turn&game.Diagonal != 0 {
		d.Transform += "matrix(0 1 1 0 0 0)"
	}
	d.Pieces = c.Position.Bits()
	return &d
}
