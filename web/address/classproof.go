package address

import (
	"cmp"

	"github.com/tactix-game/tactix/tablebase/study"
)

// ClassProof is the address of the proof, dealt to a class.
type ClassProof struct {
	Lang   string
	Pupils int
	For    Reader
}

const usualClass = 24

// ParseClassProof reads the address.
func ParseClassProof(q Query) (ClassProof, error) {
	pupils, pupilsErr := q.number("pupils", 1, study.MaxPupils, usualClass)
	reader, readerErr := oneOf(q, "for", Both, Teacher, Pupils)
	return ClassProof{q.lang, pupils, reader}, cmp.Or(pupilsErr, readerErr)
}

func (a ClassProof) String() string {
	return to(a.Lang, "class-proof").withInt("pupils", a.Pupils).forReader(a.For).String()
}

// At returns the address of one reader's copy.
func (a ClassProof) At(r Reader) string {
	a.For = r
	return a.String()
}
