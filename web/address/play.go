package address

import (
	"cmp"
	"regexp"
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

// A Setup is the form for another game, as it was filled in. It has one set of
// fields for a board and one for heaps, so that choosing a game needs no request.
type Setup struct {
	Open, Sent    bool
	Kind          game.Kind
	Size          game.Position // a board of the size in the menus
	Board, Heaps  Fields
	ComputerFirst bool

	Start game.Position // that the form describes, if it was sent
	Err   error         // why it describes none
}

// Fields are a typed position and a rule.
type Fields struct {
	Text string
	Rule game.Rule
}

// Chosen returns the fields of the game that is chosen.
func (s *Setup) Chosen() *Fields {
	if s.Kind == game.TacTix {
		return &s.Board
	}
	return &s.Heaps
}

// newSetup returns the form as it stands beside a game.
func newSetup(g play.Game) Setup {
	s := Setup{Kind: g.Start.Kind(), Size: game.TacTix.Start(), ComputerFirst: g.ComputerFirst}
	s.Board.Rule, s.Heaps.Rule = game.TacTix.DefaultRule(), game.Nim.DefaultRule()
	s.Chosen().Rule = g.Rule
	if s.Kind == game.TacTix {
		s.Size = g.Start
	} else if g.Start != s.Kind.Start() {
		s.Heaps.Text = g.Start.String()
	}
	return s
}

// NewPlay returns the address of a game on the play page.
func NewPlay(lang string, g play.Game) Play {
	page := to(lang, "play")
	if g.Start != game.TacTix.Start() || g.Rule != game.Misere {
		page = page.withPosition(g.Start, g.Rule)
	}
	preset := play.Game{Start: g.Start, Rule: g.Rule, Opponent: play.Learner}
	return Play{Game: newGame(page, preset).Showing(g), Setup: newSetup(g)}
}

// The way back from a challenge is an address without its language, so that it outlives a change of language.
// Its path has no dot or escape, and so cannot climb out of the site.
var withinSite = regexp.MustCompile(`^/[\w/-]*([?#].*)?$`)

const maxBack = 4 << 10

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
		a.Setup.Chosen().Text, a.Setup.Err = q.get("pos"), unread
		return a, nil //nolint:nilerr // the form shows it
	}
	if back := q.get("back"); back != "" {
		if len(back) > maxBack || !withinSite.MatchString(back) {
			return a, ValueError{"back", back}
		}
		a.page, a.Back = a.page.with("back", back), Of(q.lang, back[1:])
		a.Opponent, a.preset.Opponent = play.Expert, play.Expert
	}
	a.Game, err = a.parse(q)
	if err != nil || a.IsChallenge() {
		return a, err
	}
	a.Setup.ComputerFirst, a.Setup.Open = a.ComputerFirst, q.get("do") == "choose"
	if q.get("do") == "setup" {
		a.Input = play.Input{Wait: true} // the game stays as it is
		err = a.Setup.parse(q)
	}
	return a, err
}

func (s *Setup) parse(q Query) error {
	var kindErr, boardErr, heapsErr, firstErr error
	s.Sent = true
	s.Chosen().Text = q.get("text") // with no choice of game, it is for the present one
	if q.has("new-game") {
		s.Board.Text, s.Heaps.Text = q.get("text"), q.get("heaps")
	}
	s.Kind, kindErr = parsed(q, "new-game", s.Kind, game.ParseKind)
	s.Board.Rule, boardErr = parsed(q, "board-rule", s.Board.Rule, game.ParseRule)
	s.Heaps.Rule, heapsErr = parsed(q, "heaps-rule", s.Heaps.Rule, game.ParseRule)
	s.ComputerFirst, firstErr = q.computerFirst("new-first", false)
	s.Size, s.Err = q.size(s.Size)

	switch {
	case strings.TrimSpace(s.Chosen().Text) != "":
		s.Start, s.Err = notation.Parse(s.Kind, s.Chosen().Text)
	case s.Kind == game.TacTix:
		s.Start = s.Size
	default:
		s.Start = s.Kind.Start()
	}
	return cmp.Or(kindErr, boardErr, heapsErr, firstErr)
}
