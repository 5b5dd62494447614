package address

import (
	"cmp"

	"github.com/tactix-game/tactix/tablebase/study"
)

// ClassProof is the address of the proof, dealt to a class.
type ClassProof struct {
	Lang      string
	Pupils    int
	ForPupils bool // with no key
}

const usualClass = 24

// ParseClassProof reads the address.
func ParseClassProof(q Query) (ClassProof, error) {
	pupils, pupilsErr := q.number("pupils", 1, study.MaxPupils, usualClass)
	forPupils, readerErr := q.forPupils()
	return ClassProof{q.lang, pupils, forPupils}, cmp.Or(pupilsErr, readerErr)
}

func (a ClassProof) String() string {
	return to(a.Lang, "class-proof").withInt("pupils", a.Pupils).forPupils(a.ForPupils).String()
}
