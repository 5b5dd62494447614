package page

import (
	"cmp"
	"strconv"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func puzzlesPage(r request, a address.Puzzle) (part.Reply, error) {
	if a.Exercise == nil {
		return drawPuzzle(r, a)
	}
	key, err := a.Exercise.Key(r.View)
	if err != nil {
		return part.Reply{}, err
	}
	l := r.L
	e, err := puzzleExercise(r.Context, key, *a.Exercise)
	if err != nil {
		return part.Reply{}, err
	}
	e.Key = address.PuzzleKey(a.Exercise.Exercise)
	if e.Key != "" {
		e.Deck = "puzzles-" + cmp.Or(string(a.Idea), strconv.Itoa(a.Level))
	} else {
		e.Key = key.Position.String()
	}
	e.Form.More = []templates.Button{
		{Label: l.S("puzzles.next"), To: a.Next().String(), Primary: e.Solved, Push: true, Deals: true},
	}
	view := puzzlesByLevel(l, a.Level)
	if a.Idea != "" {
		view = puzzlesByIdea(l, a.Idea)
	}
	view.Exercise, view.Share = e, r.origin+a.Shared().String()
	reply := part.ShowGame(a.Exercise.Game, view.Draw(l))
	// The preview shows the start whatever has been played, so that it tells nothing.
	reply.Picture, reply.About = key.Position, e.Question+" "+part.RuleName(l, key.Rule)+"."
	return reply, nil
}

func puzzlesByLevel(l *data.Language, current int) templates.Puzzle {
	level := study.Levels[current-1]
	view := templates.Puzzle{
		Label: l.S("puzzles.levels"),
		Other: templates.Link{
			Label: l.S("puzzles.by-idea"),
			To:    address.Puzzle{Lang: l.Code, Idea: study.Ideas[0]}.String(),
		},
		Measure: l.S("puzzles.measure", level.Shortest, level.Longest, level.MostWinning),
	}
	for n := 1; n <= len(study.Levels); n++ {
		to := address.Puzzle{Lang: l.Code, Level: n}.String()
		view.Pools = append(view.Pools, templates.Link{Label: l.S("puzzles.level", n), To: to, Current: n == current})
	}
	return view
}

func puzzlesByIdea(l *data.Language, current study.Idea) templates.Puzzle {
	view := templates.Puzzle{
		Label:   l.S("puzzles.ideas"),
		Other:   templates.Link{Label: l.S("puzzles.by-level"), To: address.Puzzle{Lang: l.Code, Level: 1}.String()},
		Measure: l.S("idea-about." + string(current)),
	}
	for _, idea := range study.Ideas {
		label, to := l.S("idea-name."+string(idea)), address.Puzzle{Lang: l.Code, Idea: idea}.String()
		view.Pools = append(view.Pools, templates.Link{Label: label, To: to, Current: idea == current})
	}
	return view
}

// drawPuzzle redirects to the missed puzzle that is asked for, or to a new one at random.
func drawPuzzle(r request, a address.Puzzle) (part.Reply, error) {
	if a.Again != nil {
		// A key that makes no question is ignored, and a failing table shows on the next page.
		_, err := a.Again.Key(r.View)
		if err == nil {
			return part.Reply{}, part.SeeOther(a.With(a.Again.Turned(part.NewRand())))
		}
	}
	pool, err := r.edition.Pool(a)
	if err != nil {
		return part.Reply{}, err
	}
	var recent []game.Position
	for _, e := range a.Not {
		recent = append(recent, e.Position)
	}
	return part.Reply{}, part.SeeOther(a.With(pool.Draw(part.NewRand(), a.Ask, recent)))
}

// Pool returns the puzzles from which an address deals.
func (ed *Edition) Pool(a address.Puzzle) (study.Pool, error) {
	if a.Idea != "" {
		return a.Idea.Pool(), nil
	}
	pools, err := ed.pools()
	return pools[a.Level-1], err
}
