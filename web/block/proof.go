package block

import (
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("proof", readProof) }

// proof is the cases of the proof, to browse.
type proof struct{ id string }

func readProof(f *fields) Block { return proof{f.id()} }

func (p proof) Draw(c part.Context, at address.Block) (part.Reply, error) {
	l, cases := c.L, reason.FourByFour.Cases()
	open, err := at.Item(len(cases))
	if err != nil {
		return part.Reply{}, err
	}
	lines := cases[open].Lines()
	view := templates.Proof{
		ID:     p.id,
		Series: templates.Series{Label: l.S("proof.cases")},
		Case:   part.CaseFigure(l, cases[open]),
		Words:  l.T("proof.lines", len(lines), cases[open].Number),
		Lines:  part.Lines(l, lines),
	}
	for i, proofCase := range cases {
		view.Series.Items = append(view.Series.Items, templates.SeriesItem{
			Link: templates.Link{Label: l.Number(proofCase.Number), To: at.WithItem(i).String(), Current: i == open},
			Board: &templates.Board{
				Position: proofCase.Position, Use: templates.Thumbnail, Drawing: part.Drawing(proofCase),
			},
		})
	}
	return part.Show(view.Draw(l)), nil
}
