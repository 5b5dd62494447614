package block

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("gallery", readGallery) }

// A gallery is a part of the strategy, or its whole strategy.
type gallery struct{ of string }

func readGallery(f *fields) Block {
	f.need("of")
	return gallery{word(f, "of", "shapes", "traps", "pictures", "card")}
}

func (g gallery) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	strategy := part.Strategy(c.L)
	switch g.of {
	case "shapes":
		return part.Show(templates.ShapeTable(c.L, shapeRows(c.L))), nil
	case "traps":
		return part.Show(templates.Gallery(c.L, strategy.Traps)), nil
	case "pictures":
		return part.Show(templates.Gallery(c.L, strategy.Pictures)), nil
	}
	return part.Show(strategy.Draw(c.L)), nil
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
				label = l.S("weigh.none")
			}
			row.Options = append(row.Options, label)
		}
		rows = append(rows, row)
	}
	return rows
}
