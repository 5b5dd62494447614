package part

import (
	"slices"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// Players are what a reason calls the player to move, and the other one.
type Players [2]data.Phrase

// FirstAndSecond are the players of a position that nobody is playing.
func FirstAndSecond(l *data.Language) Players { return Players{l.T("who.first"), l.T("who.second")} }

// playersOf returns those of a game, at its cursor.
func playersOf(l *data.Language, g play.Game) (players Players) {
	for i := range players {
		if seat := g.Mover(g.At() + i); seat == play.Computer {
			players[i] = l.T("opponent." + string(g.Opponent))
		} else {
			players[i] = l.T("who." + string(seat))
		}
	}
	return players
}

// Reason fills the one component that says why a position is won or lost.
func Reason(c Context, why reason.Why, players Players) (templates.Reason, error) {
	l, r := c.L, why.Reason
	var view templates.Reason
	lost := templates.Figure{Board: Outlined(l, r)}
	if why.Win {
		move := templates.Board{Position: why.From, Marked: why.Move.Taken(), Use: templates.Picture}
		view.Figures = []templates.Figure{{Board: move, Caption: l.T("reason.take", Taken(l, why.Move))}}
		view.Words = append(view.Words, l.T("reason.leaves", Taken(l, why.Move)))
		lost.Caption = l.T("reason.left")
	}
	if r.Position.Empty() {
		view.Words = []data.Phrase{l.T("reason.last", Taken(l, why.Move))}
		return view, nil
	}
	view.Figures = append(view.Figures, withLike(l, lost, r)...)
	if r.Kind == reason.Heaps {
		view.Figures = append(view.Figures, BundlesFigure(l, r.Heaps))
	}
	view.Words = append(view.Words, reasonWords(l, why, players)...)
	view.Proof = templates.Link{
		Label: l.S("reason.proof"), To: address.Lesson{Lang: l.Code, Name: LessonOf(r)}.String(),
	}
	if r.Kind != reason.Computed {
		return view, nil
	}
	view.Proof.Label = l.S("reason.method")
	if r.Position.Kind() != game.TacTix {
		return view, nil
	}
	if why.Win {
		view.Proof = templates.Link{Label: l.S("reason.follow"), To: reasonLink(l, r)}
		return view, nil
	}
	lines, err := reason.Lines(c.View, r.Position, r.Rule)
	view.Words, view.Lines = append(view.Words, l.T("reason.lines")), Lines(l, lines)
	return view, err
}

// reasonLink leads to a loss in lookup, with its reason in sight.
func reasonLink(l *data.Language, r reason.Reason) string {
	return LookupLink(l, r.Position, r.Rule) + "#why"
}

// IsLikeACase reports whether a reason rests on a case of a proof that the board itself does not show.
func IsLikeACase(r reason.Reason) bool {
	return r.Kind == reason.Picture || r.Risky() && r.Kind != reason.Mirror
}

// withLike returns the figure of a loss, and that of the case which it is like if that shows anything more.
func withLike(l *data.Language, lost templates.Figure, r reason.Reason) []templates.Figure {
	if !IsLikeACase(r) {
		return []templates.Figure{lost}
	}
	like := LikeFigure(l, r)
	if p := like.Board.Position; p == r.Position || like.Board.Drawing == nil && p.Trim() == r.Position.Trim() {
		lost.Caption, lost.Board.Drawing = like.Caption, like.Board.Drawing
		return []templates.Figure{lost}
	}
	return []templates.Figure{lost, like}
}

// reasonWords are for a reader who sees the outlined board.
func reasonWords(l *data.Language, why reason.Why, players Players) []data.Phrase {
	words := LossWords(l, why, players)
	if why.Kind.UsesHeaps() && why.Position.Kind() == game.TacTix {
		return slices.Insert(words, 0, l.T("reason.as-heaps"))
	}
	return words
}

// Outlined returns a board with each group outlined, and labelled with its heaps
// or marked with its centre where those are the reason.
func Outlined(l *data.Language, r reason.Reason) templates.Board {
	b := templates.Board{Position: r.Position, Use: templates.Picture, Centre: r.Kind == reason.Mirror}
	for _, g := range r.Groups {
		o := templates.Outline{Group: g.Position}
		if r.Kind.UsesHeaps() {
			o.Label = HeapsLabel(l, g.Heaps)
		}
		b.Outlines = append(b.Outlines, o)
	}
	return b
}

// AsHeaps returns a board of small groups, each labelled with its heaps.
func AsHeaps(l *data.Language, p game.Position) templates.Board {
	return Outlined(l, reason.Reason{Kind: reason.Heaps, Position: p, Groups: reason.Groups(p)})
}

// HeapsLabel writes heaps as a sum.
func HeapsLabel(l *data.Language, heaps []int) string {
	numbers := make([]string, len(heaps))
	for i, n := range heaps {
		numbers[i] = l.Number(n)
	}
	return strings.Join(numbers, "+")
}

// CaseFigure draws a case of the proof under its name.
func CaseFigure(l *data.Language, proofCase reason.Case) templates.Figure {
	f := templates.Figure{
		Board:   Outlined(l, reason.Of(proofCase.Position, game.Misere)),
		Caption: l.T("reason.case", proofCase.Number),
	}
	if proofCase.Picture > 0 {
		f.Caption, f.Board.Centre, f.Board.Drawing = PictureName(l, proofCase), false, Drawing(proofCase)
	} else if proofCase.Proof == reason.FiveByFive {
		f.Caption = l.T("reason.case-five", proofCase.Number)
	}
	return f
}

// Drawing returns that of a case, or nil.
func Drawing(proofCase reason.Case) *templates.Drawing {
	if d := proofCase.Drawing(); d != nil {
		return &templates.Drawing{Fill: d.Fill, Path: d.Path, Transform: d.Transform}
	}
	return nil
}

// LikeFigure draws the case that a loss is like, turned the same way.
func LikeFigure(l *data.Language, r reason.Reason) templates.Figure {
	return CaseFigure(l, r.Case.TurnedLike(r.Position))
}

// PictureName returns the name of a case that is a picture.
func PictureName(l *data.Language, proofCase reason.Case) data.Phrase {
	return l.T("picture." + proofCase.Name)
}

// PictureOf returns a thumbnail of the picture that a reason speaks of, or nil.
func PictureOf(l *data.Language, r reason.Reason) *templates.Figure {
	if r.Kind != reason.Picture {
		return nil
	}
	f := LikeFigure(l, r)
	f.Board.Use = templates.Thumbnail
	return &f
}

// Bundles splits heaps into bundles, and leaves out the rows and columns that would be empty.
func Bundles(heaps []int) *templates.Bundles {
	b := templates.Bundles{Heaps: slices.DeleteFunc(slices.Clone(heaps), func(n int) bool { return n == 0 })}
	for _, column := range reason.Bundles(b.Heaps) {
		if column.Heaps != nil {
			b.Columns = append(b.Columns, templates.Column(column))
		}
	}
	return &b
}

// BundlesFigure draws them with a caption.
func BundlesFigure(l *data.Language, heaps []int) templates.Figure {
	return templates.Figure{Bundles: Bundles(heaps), Caption: l.T("reason.bundles")}
}

// CaseLinks returns the proof by cases of a board with no short reason, in the least room.
func CaseLinks(c Context, r reason.Reason) ([]templates.Link, error) {
	if r.Kind != reason.Computed {
		return nil, nil
	}
	lines, err := reason.Lines(c.View, r.Position, r.Rule)
	links := make([]templates.Link, len(lines))
	for i, line := range lines {
		links[i] = templates.Link{Label: reply(line), To: reasonLink(c.L, line.Answer.Reason)}
	}
	return links, err
}

// Lines draws moves with their answers. Each leads to what its answer leaves.
func Lines(l *data.Language, lines []reason.Line) []templates.Line {
	views := make([]templates.Line, len(lines))
	for i, line := range lines {
		answer := line.Answer
		views[i] = templates.Line{
			To: reasonLink(l, answer.Reason),
			Board: templates.Board{
				Position: answer.From, Gone: line.Move.Taken(), Marked: answer.Move.Taken(), Use: templates.Thumbnail,
			},
			Move:   l.T("opening.move", line.Move),
			Reply:  l.T("opening.answer", answer.Move),
			Leaves: ReasonName(l, answer.Reason),
		}
	}
	return views
}
