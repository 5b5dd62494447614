package study

import (
	"slices"
	"sync"

	"github.com/tactix-game/tactix/tablebase/reason"
)

// MaxPupils is the most sheets onto which the proof is dealt.
const MaxPupils = 60

// A Share is a case of the proof, or some of its lines.
type Share struct {
	Case  reason.Case
	Lines []reason.Line
	Total int // of the case's lines
}

// A caseLine is a line of the proof, and where it stands.
type caseLine struct {
	reason.Line
	proofCase reason.Case
	total     int
}

// linesByEffort has those whose answer is a picture, Nim, and a copy: from the hardest to find to the easiest.
var linesByEffort = sync.OnceValue(func() (kinds [3][]caseLine) {
	for _, proofCase := range reason.FourByFour.Cases() {
		lines := proofCase.Lines()
		for _, line := range lines {
			i := 2
			if line.Answer.Kind == reason.Picture {
				i = 0
			} else if line.Answer.AllSmall() {
				i = 1
			}
			kinds[i] = append(kinds[i], caseLine{line, proofCase, len(lines)})
		}
	}
	return kinds
})

// DealProof gives every line of the proof to one pupil. No pupil has two lines more
// than another, in all or of any one kind of answer.
func DealProof(pupils int) [][]Share {
	sheets, dealt := make([][]Share, pupils), 0
	for _, lines := range linesByEffort() {
		// A pupil's lines are neighbours, so that few cases are cut. Those that are left over go round the class.
		each, over := len(lines)/pupils, len(lines)%pupils
		for turn := range pupils {
			n, pupil := each, (dealt+turn)%pupils
			if turn < over {
				n++
			}
			sheets[pupil], lines = withLines(sheets[pupil], lines[:n]), lines[n:]
		}
		dealt += over
	}
	return sheets
}

// withLines adds lines to a sheet, which keeps its cases in order.
func withLines(sheet []Share, lines []caseLine) []Share {
	byNumber := func(s Share, number int) int { return s.Case.Number - number }
	for _, line := range lines {
		i, has := slices.BinarySearchFunc(sheet, line.proofCase.Number, byNumber)
		if !has {
			sheet = slices.Insert(sheet, i, Share{Case: line.proofCase, Total: line.total})
		}
		sheet[i].Lines = append(sheet[i].Lines, line.Line)
	}
	return sheet
}
