package part

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

// A Printed is an exercise on a worksheet.
type Printed struct {
	Item      templates.Item
	Position  game.Position // which tells the sheet its game, and the size of its blank board
	UsesHeaps bool          // its answer does, so the key must explain them
	UsesCard  bool          // or it speaks of traps and pictures, so the key must show the card
}

// PrintQuestion puts an exercise on a worksheet that has no key.
func PrintQuestion(l *data.Language, key study.Key) Printed {
	var boxes []string
	if key.Question == study.Side {
		boxes = []string{l.S("sheet.first"), l.S("sheet.second")}
	}
	picture := templates.Board{Position: key.Position, Use: templates.Picture}
	return Printed{Position: key.Position, Item: templates.Item{
		Rule:     RuleName(l, key.Rule),
		Question: templates.PrintedQuestion(l, picture, l.S("sheet."+string(key.Question)), boxes),
		AsksWhy:  true,
	}}
}

// Print puts an exercise on a worksheet. Its key gives the position's own reason,
// because a lesson's explanation leans on the lesson.
func Print(c Context, key study.Key) (Printed, error) {
	why, err := reason.Explain(c.View, key.Ranking)
	if err != nil {
		return Printed{}, err
	}
	if c.BeforeNim {
		why.Reason = why.Elementary()
	}
	view, err := printedReason(c, why)
	p := PrintQuestion(c.L, key)
	p.UsesHeaps, p.UsesCard = why.Kind.UsesHeaps(), onTheCard(why.Reason)
	p.Item.Picture, p.Item.Answer = view.Draw(c.L), printedAnswer(c.L, key)
	return p, err
}

func onTheCard(r reason.Reason) bool {
	return (r.Kind == reason.Picture || r.Risky()) && r.Case.Proof == reason.FourByFour
}

// printedAnswer puts moves on heaps into words: as numbers they would read as a queen's square.
func printedAnswer(l *data.Language, key study.Key) templ.Component {
	if !key.Win || key.Position.Kind() == game.TacTix {
		return Solution(l, key).Draw(l)
	}
	words := []data.Phrase{l.T("solution.first")}
	for _, m := range key.Winning() {
		words = append(words, l.T("key.take", Taken(l, m.Move), Bracketed(m.After)))
	}
	return templates.Sentences(words)
}

// Bracketed writes heaps, or a queen's square, as a sheet's rules do.
func Bracketed(p game.Position) string { return "(" + p.String() + ")" }

// printedReason is a reason that needs no lesson and no card beside it.
func printedReason(c Context, why reason.Why) (templates.KeyReason, error) {
	l, r := c.L, why.Reason
	var view templates.KeyReason
	if why.Win {
		before := templates.Board{Position: why.From, Marked: why.Move.Taken(), Use: templates.Picture}
		view.Boards = append(view.Boards, before)
	}
	if r.Position.Empty() {
		view.Words = []data.Phrase{l.T("reason.last", Taken(l, why.Move))}
		return view, nil
	}
	lost := []templates.Figure{{Board: Outlined(l, r)}}
	if r.Kind == reason.Picture && onTheCard(r) {
		lost = withLike(l, lost[0], r)
	}
	for _, f := range lost {
		view.Boards = append(view.Boards, f.Board)
	}
	if why.Win {
		view.Words = append(view.Words, l.T("reason.leaves", Taken(l, why.Move)))
	}
	switch {
	case r.Kind == reason.Picture && onTheCard(r):
		view.Words = append(view.Words, l.T("key.picture", PictureName(l, *r.Case)))
	case onTheCard(r):
		view.Words = append(view.Words, l.T("key.copy"))
	case r.Kind != reason.Computed:
		players := FirstAndSecond(l)
		if why.Win { // in what is left, the second player moves first
			players[1] = l.T("who.opponent")
		}
		view.Words = append(view.Words, reasonWords(l, why, players)...)
	case why.Win && !c.BeforeNim:
		view.Words = append(view.Words, l.T("key.checked"))
	default:
		lines, err := reason.Lines(c.View, r.Position, r.Rule)
		view.Words = append(view.Words, l.T("key.replies"))
		if r.Position.Kind() != game.TacTix {
			view.Words = []data.Phrase{l.T("key.leavings")}
		}
		for _, line := range lines {
			if line.TakesLast() {
				view.Words = slices.Insert(view.Words, 0, l.T("reason.takes-last"))
			} else {
				view.Replies = append(view.Replies, reply(line))
			}
		}
		return view, err
	}
	return view, nil
}

// reply writes a move with its answer; on heaps, what they leave.
func reply(line reason.Line) string {
	if line.Answer.From.Kind() != game.TacTix {
		return Bracketed(line.Answer.From) + "→" + Bracketed(line.Answer.Position)
	}
	return line.Move.String() + "→" + line.Answer.Move.String()
}

// PrintQueenMap puts the marking of the queen's losing squares on a worksheet.
func PrintQueenMap(c Context, rule game.Rule) (Printed, error) {
	losing, err := study.LosingSquares(c.View, rule)
	squares := make([]string, len(losing))
	for i, p := range losing {
		squares[i] = Bracketed(p)
	}
	return Printed{Position: game.Queen.Start(), Item: templates.Item{
		Rule:     RuleName(c.L, rule),
		Question: templates.PrintedMap(c.L, study.MapSide),
		Answer:   templates.Codes(squares),
		Why:      c.L.T("key.map"),
		AsksWhy:  true,
	}}, err
}
