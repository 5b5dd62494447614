package web

import (
	"cmp"
	"math/rand/v2"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

func puzzlesPage(r *request) (templ.Component, error) {
	r.name("puzzles")
	level, levelErr := r.level()
	ask, askErr := oneOf(r.query, "ask", "", study.Side, study.Find)
	p, posErr := r.position("pos", game.TacTix)
	if err := cmp.Or(levelErr, askErr, posErr); err != nil {
		return nil, err
	}
	if r.Get("pos") == "" {
		pools, err := r.site.pools()
		if err != nil {
			return nil, err
		}
		ask = cmp.Or(ask, []study.Question{study.Side, study.Find}[rand.IntN(2)])
		return nil, redirect(templates.PuzzleAt(r.L, level, pools[level-1].Draw(newRand(), ask)))
	}
	puzzle := study.Puzzle{Question: cmp.Or(ask, study.Side), Position: p}
	answer, err := r.solve(puzzle, game.Misere)
	if err != nil {
		return nil, err
	}
	e, err := r.exercise("puzzle", templates.PuzzleAt(r.L, level, puzzle), puzzle.Question, p, game.Misere)
	e.Task = templates.PuzzleTask(r.L, puzzle.Question, answer)
	return templates.Puzzle(r.L, e, level, r.Origin), err
}

func (q query) level() (int, error) { return q.number("level", 1, len(study.Levels), 1) }

func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// solve returns the answer to a question from an address, which may have none.
func (r *request) solve(p study.Puzzle, rule game.Rule) (tablebase.Ranking, error) {
	answer, err := r.view.Rank(p.Position, rule)
	switch {
	case err != nil:
		return answer, err
	case p.Position.Empty():
		return answer, errNoPieces
	case p.Question == study.Find && !answer.Win:
		return answer, valueError{"ask", string(p.Question)}
	}
	return answer, nil
}
