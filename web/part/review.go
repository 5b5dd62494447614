package part

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// review fills the review of a game that has been played to its end, and else returns nil.
func review(c Context, a address.Game, mayRetry bool) (*templates.Review, error) {
	if !a.Over() || a.At() == 0 {
		return nil, nil
	}
	found, err := a.Review(c.View)
	if err != nil {
		return nil, err
	}
	l, lanes := c.L, a.Seats()
	if lanes[0] == play.Computer { // a person is on top
		slices.Reverse(lanes[:])
	}
	r := &templates.Review{Lanes: [2]string{playerName(l, lanes[0]), playerName(l, lanes[1])}}
	for n, leader := range found.Leaders {
		r.Moments = append(r.Moments, templates.Moment{
			Lane:  slices.Index(lanes[:], leader),
			Words: l.S("review.leader", n, l.T("player."+string(leader))),
		})
	}
	for _, s := range found.Slips {
		r.Moments[s.Number].Slipped = true
		slip := templates.Slip{Words: l.T("slip."+string(s.By), s.Number, Taken(l, s.Move), Taken(l, s.Better.Move))}
		if s.By != play.Computer {
			missed, err := Reason(c, s.Better, playersOf(l, a.Rewind(s.Number-1)))
			if err != nil {
				return nil, err
			}
			slip.Missed = &missed
			missed.Figures[0].Verdict, missed.Figures[0].Result = l.S("review.winning"), "legal"
			missed.Figures = slices.Insert(missed.Figures, 0, templates.Figure{
				Board:   templates.Board{Position: s.Better.From.Play(s.Move), Gone: s.Move.Taken(), Use: templates.Picture},
				Verdict: l.S("review.losing"), Result: "illegal", Caption: l.T("download.words", Taken(l, s.Move)),
			})
		}
		if s.By != play.Computer && mayRetry {
			slip.Retry = &templates.Link{Label: l.S("review.retry", s.Number), To: a.Showing(a.Rewind(s.Number - 1)).String()}
		}
		r.Slips = append(r.Slips, slip)
	}
	return r, nil
}
