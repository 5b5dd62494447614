package script

import "github.com/tactix-game/tactix/tablebase/reason"

// Facts are what the coach's reasons rest on. game/strategy.js reads them. A board is the bits of its pieces.
type Facts struct {
	Smalls []small `json:"smalls"`
	Proofs []proof `json:"proofs"`
}

type small struct {
	Pieces uint64 `json:"pieces"`
	Heaps  []int  `json:"heaps"`
}

type proof struct {
	From  int     `json:"from"`  // it is for boards with a side of at least this
	Cases []named `json:"cases"` // a symmetric one has no name
	Traps []named `json:"traps"`
}

type named struct {
	Pieces uint64 `json:"pieces"`
	Name   string `json:"name,omitempty"`
}

func facts() (all Facts) {
	for _, s := range reason.Smalls {
		all.Smalls = append(all.Smalls, small{s.Shape.Bits(), s.Heaps})
	}
	all.Proofs = []proof{proofOf(reason.FourByFour, 0), proofOf(reason.FiveByFive, 5)} // as reason.Of asks them
	return all
}

func proofOf(of *reason.Proof, from int) proof {
	p := proof{From: from}
	for _, proofCase := range of.Cases() {
		p.Cases = append(p.Cases, named{proofCase.Position.Bits(), proofCase.Name})
	}
	for _, trap := range of.Traps {
		for _, variant := range trap.Variants() {
			p.Traps = append(p.Traps, named{variant.Bits(), trap.Name})
		}
	}
	return p
}
