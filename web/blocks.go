package web

import (
	"cmp"
	"errors"
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

// block looks up what a block of a lesson shows, in the state that the address gives it.
func (r *request) block(lesson *data.Lesson, b *data.Block) (templ.Component, error) {
	home := templates.LessonAt(r.L, lesson).With("ex", b.ID)
	home.Anchor = b.ID
	switch b.Kind {
	case data.Diagram:
		return r.diagram(b)
	case data.Guess:
		return templates.Guess(r.L, b), nil
	case data.Game:
		g := templates.NewGame(b.ID, home, b.Game)
		err := r.runGame(&g)
		return templates.LessonGame(r.L, g, b.Text), err
	case data.Side, data.Find:
		e, err := r.exercise(b.ID, home, study.Question(b.Kind), b.Start, b.Rule)
		e.Task = r.task(lesson, b)
		return e.Draw(r.L), err
	case data.Squares:
		return r.queenMap(templates.QueenMap{Task: r.task(lesson, b), ID: b.ID, Home: home}, b.Rule)
	case data.Tree:
		tree, err := study.Grow(r.view, b.Start, b.Rule)
		return templates.Tree(r.L, tree, b.Text), err
	case data.Openings:
		openings, err := study.Openings(r.view, b.Start, b.Rule)
		return templates.Openings(r.L, b.Game, openings), err
	case data.Boards:
		return r.fullBoards(b.Rule)
	default:
		return b.Text, nil
	}
}

func (r *request) task(lesson *data.Lesson, b *data.Block) templates.Task {
	t := templates.Task{Title: r.L.T("exercise.title", b.Number), Tick: templates.Tick(lesson, b), Text: b.Text, Why: b.Why}
	for _, hint := range b.Hints {
		t.Hints = append(t.Hints, hint)
	}
	return t
}

func (r *request) diagram(b *data.Block) (templ.Component, error) {
	figures := make([]templates.Figure, len(b.Figures))
	for i, f := range b.Figures {
		figures[i].Figure = f
		for _, m := range f.Position.Moves() {
			figures[i].Legal = figures[i].Legal || m.Taken() == f.Marked
		}
		if f.Show == "verdict" {
			var err error
			if figures[i].Value, err = r.view.Lookup(f.Position, b.Rule); err != nil {
				return nil, err
			}
		}
	}
	return templates.Diagram(r.L, figures), nil
}

func (r *request) queenMap(m templates.QueenMap, rule game.Rule) (templ.Component, error) {
	losing, err := r.losingSquares(rule)
	m.Checked, m.Marked, m.Missing = r.Has("do") || r.Has("square"), r.Values["square"], len(losing)
	for _, p := range templates.QueenSquares() {
		switch {
		case err != nil || !slices.Contains(m.Marked, p.String()):
		case slices.Contains(losing, p):
			m.Missing--
		case m.Wrong == nil:
			m.Wrong = new(tablebase.Ranking)
			*m.Wrong, err = r.view.Rank(p, rule)
		}
	}
	return m.Draw(r.L), err
}

func (r *request) losingSquares(rule game.Rule) (losing []game.Position, err error) {
	for _, p := range templates.QueenSquares() {
		value, err := r.view.Lookup(p, rule)
		if err != nil {
			return nil, err
		}
		if !value.Win {
			losing = append(losing, p)
		}
	}
	return losing, nil
}

// fullBoards looks up every full board that the file holds.
func (r *request) fullBoards(rule game.Rule) (templ.Component, error) {
	side := r.site.maxSide[rule]
	table := make([][]study.Entry, side)
	for row := range table {
		for col := range side {
			p, err := game.FullBoard(row+1, col+1)
			value, lookupErr := r.view.Lookup(p, rule)
			if err := cmp.Or(err, lookupErr); err != nil {
				return nil, err
			}
			table[row] = append(table[row], study.Entry{Position: p, Value: value})
		}
	}
	var more string                                          // the command that would add to the table
	largest, _ := game.FullBoard(game.MaxSide, game.MaxSide) // a size that there is
	_, err := r.view.Lookup(largest, rule)
	if missing, ok := errors.AsType[*tablebase.MissingTableError](err); ok {
		more = missing.Command()
	}
	return templates.FullBoards(r.L, rule, table, more), nil
}
