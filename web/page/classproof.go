package page

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func classProofPage(r request, a address.ClassProof) (part.Reply, error) {
	view := classProof(r.L, a)
	view.Action = address.Of(r.L.Code, "class-proof")
	return part.Show(view.Draw(r.L, copies(r, a.For, a))), nil
}

// classProof deals the proof onto sheets.
func classProof(l *data.Language, a address.ClassProof) templates.ClassProof {
	view := templates.ClassProof{
		Sizes: templates.Numbers(l, 1, study.MaxPupils, a.Pupils),
		Safe:  part.Strategy(l),
	}
	for _, figures := range [][]templates.Figure{view.Safe.Traps, view.Safe.Pictures} {
		for i := range figures {
			figures[i].Board.Use = templates.Thumbnail // every sheet has them, and pictures would make the page too heavy
		}
	}
	for _, proofCase := range reason.FourByFour.Cases() {
		view.Chart = append(view.Chart, templates.ChartCase{Position: proofCase.Position})
	}
	for i, shares := range study.DealProof(a.Pupils) {
		sheet := templates.ProofSheet{Number: i + 1, Checker: (i+1)%a.Pupils + 1}
		for _, share := range shares {
			sheet.Shares = append(sheet.Shares, proofShare(l, share))
			onChart := &view.Chart[share.Case.Number-1]
			onChart.Sheets = append(onChart.Sheets, sheet.Number)
		}
		view.Sheets = append(view.Sheets, sheet)
	}
	return view
}

func proofShare(l *data.Language, share study.Share) templates.ProofShare {
	view := templates.ProofShare{Title: l.S("reason.case", share.Case.Number)}
	if len(share.Lines) < share.Total {
		view.Title = l.S("class-proof.part", share.Case.Number, len(share.Lines), share.Total)
	}
	for _, line := range share.Lines {
		view.Lines = append(view.Lines, templates.ProofLine{
			Board:  templates.Board{Position: line.Answer.From, Gone: line.Move.Taken(), Use: templates.Picture},
			Move:   line.Move.String(),
			Answer: line.Answer.Move.String(),
			Leaves: leaves(l, line.Answer.Reason),
		})
	}
	return view
}

// leaves says why an answer is safe.
func leaves(l *data.Language, r reason.Reason) data.Phrase {
	if heaps, allSmall := reason.HeapsOf(r.Groups); allSmall {
		return l.T("class-proof.heaps", part.HeapsLabel(l, heaps))
	}
	if r.Kind == reason.Picture {
		return part.PictureName(l, *r.Case)
	}
	return l.T("class-proof.symmetric")
}
