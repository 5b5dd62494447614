package study_test

import (
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase/study"
)

func TestTheProofIsDealtWholeAndByEffort(t *testing.T) {
	for pupils := 1; pupils <= study.MaxPupils; pupils++ {
		dealt, total, loads := map[[2]any]bool{}, 0, map[string][]int{}
		for _, kind := range []string{"all", "heaps", "copycat", "picture"} {
			loads[kind] = make([]int, pupils)
		}
		for i, sheet := range study.DealProof(pupils) {
			if !slices.IsSortedFunc(sheet, func(a, b study.Share) int { return a.Case.Number - b.Case.Number }) {
				t.Errorf("%d pupils: a sheet's cases are out of order", pupils)
			}
			for _, share := range sheet {
				for _, line := range share.Lines {
					dealt[[2]any{share.Case.Number, line.Move}] = true
					kind := line.Answer.Kind.Family()
					if line.Answer.AllSmall() {
						kind = "heaps"
					}
					loads[kind][i]++
					loads["all"][i]++
					total++
				}
			}
		}
		if len(dealt) != 429 || total != 429 {
			t.Errorf("%d pupils get %d lines, %d of them different; want 429", pupils, total, len(dealt))
		}
		for kind, load := range loads {
			if slices.Max(load)-slices.Min(load) > 1 {
				t.Errorf("%d pupils get uneven work of the kind %s: %v", pupils, kind, load)
			}
		}
	}
}
