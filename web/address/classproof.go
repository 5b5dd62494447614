package address

import (
	"cmp"

	"github.com/tactix-game/tactix/tablebase/study"
)

// ClassProof is the address of the proof, dealt to a class.
type ClassProof struct {
	Lang   string
	Pupils int
	For    Reader // read, but printed only by [Reader.Copy]
}

const usualClass = 24

// ParseClassProof reads the address.
func ParseClassProof(q Query) (ClassProof, error) {
	pupils, pupilsErr := q.number("pupils", 1, study.MaxPupils, usualClass)
	reader, readerErr := oneOf(q, "for", Both, Teacher, Pupils)
	return ClassProof{q.lang, pupils, reader}, cmp.Or(pupilsErr, readerErr)
}

func (a ClassProof) String() string {
	return to(a.Lang, "class-proof").withInt("pupils", a.Pupils).String()
}
