package address

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
)

// A Game is the address of a game on any page. It holds only what differs from
// the game that the page begins with.
type Game struct {
	play.Game
	Hint  Hint
	Coach bool // its switch is on. The script keeps that in the address, so links need not

	// Back is set in a challenge to beat Expert from a lost position. It is the address of the game that was left.
	Back string

	// These are read, but not printed.
	Input   play.Input
	BadMove *MoveError // the game stops before it

	page   link
	preset play.Game
}

// A Hint is how much help an address asks for.
type Hint string

// The hints, besides none.
const (
	HintIdea Hint = "idea"
	HintMove Hint = "1"
)

// A MoveError is for a move in an address that cannot be played.
type MoveError struct {
	Number int // from 1
	Text   string
	Err    error
}

func (e *MoveError) Error() string { return fmt.Sprintf("move %d, %.40q: %v", e.Number, e.Text, e.Err) }
func (e *MoveError) Unwrap() error { return e.Err }

func newGame(page link, preset play.Game) Game { return Game{Game: preset, page: page, preset: preset} }

// ParseHome reads the address of the home page, which is a game.
func ParseHome(q Query) (Game, error) {
	return newGame(to(q.lang, ""), play.Game{Start: game.TacTix.Start(), Opponent: play.Learner}).parse(q)
}

// Showing returns the address of another state of the game, on the same page.
func (a Game) Showing(g play.Game) Game {
	return Game{Game: g, Back: a.Back, page: a.page, preset: a.preset}
}

// IsChallenge reports whether the opponent and the side are not the visitor's to choose.
func (a Game) IsChallenge() bool { return a.Back != "" }

// WithHint returns the address that asks for the next hint: first the idea, then the move.
func (a Game) WithHint() Game {
	if a.Hint == "" {
		a.Hint = HintIdea
	} else {
		a.Hint = HintMove
	}
	return a
}

func (a Game) String() string { return a.link().String() }

func (a Game) link() link {
	l := a.page
	if a.Opponent != a.preset.Opponent {
		l = l.with("opponent", string(a.Opponent))
	}
	if a.ComputerFirst != a.preset.ComputerFirst {
		l = l.with("first", FirstWord(a.ComputerFirst))
	}
	if a.Switched {
		l = l.with("switched", "1")
	}
	for _, m := range a.Moves {
		l = l.with("move", m.String())
	}
	if a.Undone > 0 {
		l = l.withInt("at", a.At())
	}
	if a.Hint != "" {
		l = l.with("hint", string(a.Hint))
	}
	if a.Coach {
		l = l.with("coach", "1")
	}
	return l
}

// FirstWord returns the word for who begins.
func FirstWord(computerFirst bool) string {
	if computerFirst {
		return "computer"
	}
	return "me"
}

// parse reads a game, and its players if the visitor may choose them.
func (a Game) parse(q Query) (Game, error) {
	var opponentErr, firstErr error
	if !a.IsChallenge() {
		a.Opponent, opponentErr = oneOf(q, "opponent", a.Opponent, play.Opponents...)
		a.ComputerFirst, firstErr = q.computerFirst("first", a.ComputerFirst)
	}
	coach, coachErr := oneOf(q, "coach", "0", "0", "1")
	a.Coach, a.Switched = coach == "1", q.has("switched")
	if q.get("hint") == string(HintIdea) {
		a.Hint = HintIdea
	} else if q.has("hint") {
		a.Hint = HintMove
	}
	if err := cmp.Or(opponentErr, firstErr, coachErr); err != nil {
		return a, err
	}
	return a.parseMoves(q)
}

func (q Query) computerFirst(name string, otherwise bool) (bool, error) {
	word, err := oneOf(q, name, FirstWord(otherwise), "me", "computer")
	return word == "computer", err
}

// parseMoves reads the moves, the cursor, and what the form asks for.
func (a Game) parseMoves(q Query) (Game, error) {
	p := a.Start
	for i, text := range q.values["move"] {
		m, err := notation.ParseMove(p, text)
		if err != nil {
			a.BadMove = &MoveError{Number: i + 1, Text: text, Err: &play.IllegalError{Position: p, Err: err}}
			a.Input.Wait = true
			return a, nil //nolint:nilerr // the game is shown as far as it goes
		}
		a.Moves = append(a.Moves, m)
		p = p.Play(m)
	}
	at, err := q.number("at", 0, len(a.Moves), len(a.Moves))
	if err != nil {
		return a, err
	}
	a.Game = a.Rewind(at)
	a.Input.Wait = q.get("at") != ""
	a.Input.Move = q.get("do") == "move" || q.has("square") || q.has("take1")
	if a.Input.Move {
		a.Input.Selection, err = q.selection(a.Start)
	}
	return a, err
}

// selection returns the pieces that a game's form selects, which may be no move.
func (q Query) selection(shape game.Position) (game.Position, error) {
	if shape.Kind() == game.TacTix {
		return q.squares()
	}
	counts := shape.Heaps()
	for i := range counts {
		n, err := q.number("take"+strconv.Itoa(i+1), 0, game.MaxHeap, 0)
		if err != nil {
			return game.Position{}, err
		}
		counts[i] = n
	}
	return game.NewHeaps(shape.Kind(), counts...)
}
