package address

import (
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
)

// Play is the address of the play page.
type Play struct {
	Game
	Setup Setup
}

// A Setup is the form for another game, as it was filled in.
type Setup struct {
	Open, Sent    bool
	Size          game.Position // a board of the size in the menus
	Text          string
	ComputerFirst bool

	Start game.Position // that the form describes, if it was sent
	Err   error         // why it describes none
}

// NewPlay returns the address of a game on the play page.
func NewPlay(lang string, g play.Game) Play {
	page := to(lang, "play")
	if g.Start != game.TacTix.Start() || g.Rule != game.Misere {
		page = page.withPosition(g.Start, g.Rule)
	}
	preset := play.Game{Start: g.Start, Rule: g.Rule, Opponent: play.Learner}
	return Play{Game: newGame(page, preset).Showing(g), Setup: Setup{Size: g.Start}}
}

// ParsePlay reads the address. A position that cannot be read goes into the
// setup form, beside a new game.
func ParsePlay(q Query) (Play, error) {
	kind, rule, err := q.gameAndRule()
	if err != nil {
		return Play{}, err
	}
	start, unread := q.position("pos", kind)
	a := NewPlay(q.lang, play.Game{Start: start, Rule: rule, Opponent: play.Learner})
	if unread != nil {
		a.Setup.Text, a.Setup.Err = q.get("pos"), unread
		return a, nil //nolint:nilerr // the form shows it
	}
	a.Game, err = a.parse(q)
	if err != nil {
		return a, err
	}
	a.Setup.Open = q.get("do") == "choose"
	if q.get("do") == "setup" {
		a.Input = play.Input{Wait: true} // the game stays as it is
		a.Setup, err = q.setup(start)
	}
	return a, err
}

func (q Query) setup(present game.Position) (s Setup, err error) {
	s = Setup{Sent: true, Text: q.get("text"), Start: present}
	if present.Kind() == game.TacTix {
		s.Size, s.Err = q.size(present)
		s.Start = s.Size
	}
	if strings.TrimSpace(s.Text) != "" {
		s.Start, s.Err = notation.Parse(present.Kind(), s.Text)
	}
	s.ComputerFirst, err = q.computerFirst("new-first", false)
	return s, err
}

func (a Play) String() string {
	if a.Setup.Open {
		return a.link().with("do", "choose").String()
	}
	return a.Game.String()
}
