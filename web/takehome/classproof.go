package takehome

import (
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
)

// The file holds the class's proof as it is dealt to one pupil. From that and the deals,
// script/ui/file/classproof.js makes the sheets for any number.
var wholeProofs = map[string]string{
	"class-proof":     "class-proof?pupils=1",
	"pack?plan=proof": "pack?plan=proof&pupils=1",
}

// proofDeals have an entry for each line of the proof, in the order of that one sheet.
type proofDeals struct {
	Cases  []int   `json:"cases"`  // the number of its case
	Sheets [][]int `json:"sheets"` // its sheet, from 1, for each number of pupils from 1
}

func dealProof() (deals proofDeals) {
	type line struct {
		proofCase int
		move      game.Move
	}
	places := map[line]int{}
	for pupils := 1; pupils <= study.MaxPupils; pupils++ {
		sheets := map[int]int{}
		for i, sheet := range study.DealProof(pupils) {
			for _, share := range sheet {
				for _, l := range share.Lines {
					if pupils == 1 {
						places[line{share.Case.Number, l.Move}] = len(deals.Cases)
						deals.Cases = append(deals.Cases, share.Case.Number)
					}
					sheets[places[line{share.Case.Number, l.Move}]] = i + 1
				}
			}
		}
		inOrder := make([]int, len(sheets))
		for place, sheet := range sheets {
			inOrder[place] = sheet
		}
		deals.Sheets = append(deals.Sheets, inOrder)
	}
	return deals
}
