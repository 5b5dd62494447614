package script

import "github.com/tactix-game/tactix/tablebase/reason"

// Cards are all that the coach knows. game/strategy.js reads them. A board is the bits of its pieces.
type Cards struct {
	Smalls []small `json:"smalls"`
	Proofs []proof `json:"proofs"`
}

type small struct {
	Pieces uint64 `json:"pieces"`
	Heaps  []int  `json:"heaps"`
}

type proof struct {
	From  int     `json:"from"`  // it is for boards with a side of at least this
	Cards []named `json:"cards"` // a symmetric one has no name
	Traps []named `json:"traps"`
}

type named struct {
	Pieces uint64 `json:"pieces"`
	Name   string `json:"name,omitempty"`
}

func cards() (all Cards) {
	for _, s := range reason.Smalls {
		all.Smalls = append(all.Smalls, small{s.Shape.Bits(), s.Heaps})
	}
	all.Proofs = []proof{proofOf(reason.FiveByFive, 5), proofOf(reason.FourByFour, 0)} // in the order of reason.Strategy
	return all
}

func proofOf(of *reason.Proof, from int) proof {
	p := proof{From: from}
	for _, proofCase := range of.Cases() {
		p.Cards = append(p.Cards, named{proofCase.Position.Bits(), proofCase.Name})
	}
	for _, trap := range of.Traps {
		for _, variant := range trap.Variants() {
			p.Traps = append(p.Traps, named{variant.Bits(), trap.Name})
		}
	}
	return p
}
