package block

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("gallery", readGallery) }

// A gallery is a part of the strategy, or its whole card.
type gallery struct {
	of       string
	pictures []reason.Named // those of the seven that it shows
}

func readGallery(f *fields) Block {
	f.need("of")
	g := gallery{of: word(f, "of",
		"shapes", "heaps", "traps", "pictures", "card", "five-traps", "five-pictures", "five-others")}
	if g.of != "pictures" {
		return g
	}
	only := f.one("only")
	for name := range strings.FieldsSeq(only.Value) {
		i := slices.IndexFunc(reason.FourByFour.Pictures, func(p reason.Named) bool { return p.Name == name })
		if i < 0 {
			f.check(only.Line, fmt.Errorf("there is no picture called %q", name))
			break
		}
		g.pictures = append(g.pictures, reason.FourByFour.Pictures[i])
	}
	if g.pictures == nil {
		g.pictures = reason.FourByFour.Pictures
	}
	return g
}

func (g gallery) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	const toTeach = 6 // the pictures of 5×5 that are made only of the traps' shapes
	var figures []templates.Figure
	switch g.of {
	case "shapes":
		return part.Show(templates.ShapeTable(c.L, shapeRows(c.L))), nil
	case "card":
		return part.Show(templates.CardAtHand(c.L, part.Strategy(c.L))), nil
	case "heaps":
		figures = part.Strategy(c.L).Shapes
	case "traps":
		figures = part.Traps(c.L, reason.FourByFour)
	case "pictures":
		figures = part.Pictures(c.L, reason.FourByFour, g.pictures)
	case "five-traps":
		figures = part.Traps(c.L, reason.FiveByFive)
	case "five-pictures":
		figures = part.Pictures(c.L, reason.FiveByFive, reason.FiveByFive.Pictures[:toTeach])
	case "five-others":
		figures = part.Pictures(c.L, reason.FiveByFive, reason.FiveByFive.Pictures[toTeach:])
	}
	return part.Show(templates.Gallery(c.L, figures)), nil
}

func shapeRows(l *data.Language) (rows []templates.ShapeRow) {
	for _, small := range reason.Smalls {
		row := templates.ShapeRow{
			Board: templates.Board{Position: small.Shape, Use: templates.Thumbnail},
			Name:  l.S("shape." + small.Name),
			Heaps: part.HeapsLabel(l, small.Heaps),
		}
		for _, heaps := range small.Options() {
			label := part.HeapsLabel(l, heaps)
			if label == "" {
				label = l.S("gallery.nothing")
			}
			row.Options = append(row.Options, label)
		}
		rows = append(rows, row)
	}
	return rows
}
