package takehome

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

func TestTheFileDealsTheProofAsTheSiteDoes(t *testing.T) {
	type line struct {
		proofCase int
		move      game.Move
	}
	linesOf := func(sheet []study.Share) (lines []line) {
		for _, share := range sheet {
			for _, l := range share.Lines {
				lines = append(lines, line{share.Case.Number, l.Move})
			}
		}
		return lines
	}
	deals, whole := dealProof(), linesOf(study.DealProof(1)[0])
	if len(deals.Sheets) != study.MaxPupils || len(deals.Cases) != len(whole) {
		t.Fatalf("there are %d deals of %d lines, want %d of %d",
			len(deals.Sheets), len(deals.Cases), study.MaxPupils, len(whole))
	}
	for i, numbers := range deals.Sheets {
		sheets := study.DealProof(i + 1)
		for place, l := range whole {
			if deals.Cases[place] != l.proofCase || !slices.Contains(linesOf(sheets[numbers[place]-1]), l) {
				t.Fatalf("for %d pupils, %v is not on sheet %d under case %d", i+1, l, numbers[place], deals.Cases[place])
			}
		}
	}
}
