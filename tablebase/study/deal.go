package study

import (
	"slices"
	"sync"

	"github.com/tactix-game/tactix/tablebase/reason"
)

// MaxPupils is the most sheets onto which the proof is dealt.
const MaxPupils = 60

// A Share is a card of the proof, or some of its lines.
type Share struct {
	Card  reason.Card
	Lines []reason.Line
	Total int // of the card's lines
}

var wholeCards = sync.OnceValue(func() (shares []Share) {
	for _, card := range reason.Cards() {
		lines := card.Lines()
		shares = append(shares, Share{Card: card, Lines: lines, Total: len(lines)})
	}
	return shares
})

// DealProof gives every line of the proof to one pupil, and no pupil two lines
// more than another. Cards are cut where that needs it.
func DealProof(pupils int) [][]Share {
	left, lines := slices.Clone(wholeCards()), 0
	for _, share := range left {
		lines += share.Total
	}
	sheets := make([][]Share, pupils)
	for i := range sheets {
		room := lines / (pupils - i)
		lines -= room
		for room > 0 {
			slices.SortStableFunc(left, func(a, b Share) int { return len(b.Lines) - len(a.Lines) })
			next := &left[nextShare(left, room, len(sheets[i]) == 0)]
			dealt, n := *next, min(room, len(next.Lines))
			dealt.Lines, next.Lines = next.Lines[:n], next.Lines[n:]
			room -= n
			sheets[i] = append(sheets[i], dealt)
		}
		slices.SortFunc(sheets[i], func(a, b Share) int { return a.Card.Number - b.Card.Number })
	}
	return sheets
}

// nextShare chooses among shares that are sorted from the largest. A sheet begins with
// the largest, which saves the small ones for filling up.
func nextShare(left []Share, room int, isFirst bool) int {
	fits := slices.IndexFunc(left, func(s Share) bool { return len(s.Lines) > 0 && len(s.Lines) <= room })
	if isFirst || fits < 0 {
		return 0
	}
	return fits
}
