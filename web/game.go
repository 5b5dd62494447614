package web

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
)

// runGame resumes a game in which the visitor may choose the opponent and ask for hints.
func (r *request) runGame(g *templates.Game) error {
	if err := r.readPlayers(g); err != nil {
		return err
	}
	err := r.resume(g)
	if to, ok := g.ComputerStarts(); ok && errors.Is(err, game.ErrNothing) {
		return redirect(to) // as in the original applet
	}
	if err != nil || !r.Has("hint") || g.Over() {
		return r.refuse(g, err)
	}
	ranking, err := r.view.Rank(g.Now(), g.Rule)
	if err == nil {
		g.Hint = &ranking.Moves[0]
	}
	return err
}

// resume brings a game to the state in the address, and takes the next step in
// it: a move, or at the end, the review.
func (r *request) resume(g *templates.Game) (err error) {
	switch err = r.readMoves(g); {
	case err != nil:
		return err
	case g.Over():
		g.Review, err = play.Review(r.view, g.Game)
		return err
	}
	return r.step(g)
}

func (r *request) readPlayers(g *templates.Game) error {
	var opponentErr, firstErr error
	g.Opponent, opponentErr = oneOf(r.query, "opponent", g.Opponent, play.Opponents...)
	g.ComputerFirst, firstErr = r.computerFirst("first", g.ComputerFirst)
	return cmp.Or(opponentErr, firstErr)
}

func (q query) computerFirst(name string, otherwise bool) (bool, error) {
	first, err := oneOf(q, name, "", "me", "computer")
	return first == "computer" || first == "" && otherwise, err
}

// readMoves plays the moves in the address. A bad one ends the list, and the
// game is shown as far as it goes. No list is longer than the pieces last.
func (r *request) readMoves(g *templates.Game) (err error) {
	p := g.Start
	for i, text := range r.Values["move"] {
		m, err := notation.ParseMove(p, text)
		if err != nil {
			g.Problem = r.L.T("illegal.address", i+1, excerpt(text), r.explainMove(g, err))
			g.At = i
			return nil
		}
		g.Moves, p = append(g.Moves, m), p.Play(m)
	}
	g.At, err = r.number("at", 0, len(g.Moves), len(g.Moves))
	return err
}

// step redirects to the game with one more move, if the computer or the form
// has one to make. That is the only way a move is made, so a reload makes none.
func (r *request) step(g *templates.Game) error {
	switch {
	case !g.Problem.IsZero():
		return nil
	case !g.ComputersTurn(g.At):
		return r.makeMove(g)
	case r.Get("at") != "":
		return nil
	}
	m, err := g.Opponent.Choose(r.view, g.Now(), g.Rule)
	if err != nil {
		return err
	}
	if r.selecting() { // a selection out of turn is dropped
		return redirect(g.Link(g.Branch(g.At, m)))
	}
	same := templates.Address{Path: g.Home.Path, Query: r.Here.Query, Anchor: g.Home.Anchor}
	return redirect(same.With("move", m.String()))
}

func (q query) selecting() bool { return q.Get("do") == "move" || q.Has("square") || q.Has("take1") }

func (r *request) makeMove(g *templates.Game) (err error) {
	if !r.selecting() {
		return nil
	}
	var m game.Move
	if m, g.Chosen, err = r.selection(g.Now()); err != nil {
		return err
	}
	return redirect(g.Link(g.Branch(g.At, m)))
}

// selection returns the move that the form selects, or the pieces that make none.
func (q query) selection(p game.Position) (m game.Move, chosen game.Position, err error) {
	if p.Kind() == game.TacTix {
		squares, err := q.squares()
		if err != nil {
			return m, chosen, err
		}
		chosen, _ = game.NewBoard(game.MaxSide, game.MaxSide, squares...) // every square with a name is on it
		m, err = p.Select(squares...)
		return m, chosen, err
	}
	counts := p.Heaps()
	for i := range counts {
		if counts[i], err = q.number("take"+strconv.Itoa(i+1), 0, game.MaxHeap, 0); err != nil {
			return m, chosen, err
		}
	}
	chosen, _ = game.NewHeaps(p.Kind(), counts...) // as many as p has, and none too large
	m, err = p.Take(counts...)
	return m, chosen, err
}

// refuse shows why a selection is no move. Any other error is returned as it is.
func (r *request) refuse(g *templates.Game, err error) error {
	if err == nil || causeOf(err).code != "bad_move" {
		return err
	}
	g.Problem = r.explainMove(g, err)
	r.status = http.StatusOK // a slip of the finger is a part of playing
	return nil
}

// explainMove is explain for a move of a game, whose number of heaps decides the queen's rule.
func (r *request) explainMove(g *templates.Game, err error) data.Phrase {
	words := r.explain(err)
	if errors.Is(err, game.ErrUneven) && len(g.Start.Heaps()) > 2 {
		return r.L.T("illegal.unevens")
	}
	return words
}
