package web

import (
	"cmp"
	"math/rand/v2"

	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func puzzlesPage(r request) (part.Reply, error) {
	a, err := address.ParsePuzzle(r.query)
	if err != nil {
		return part.Reply{}, err
	}
	if a.Exercise == nil {
		return drawPuzzle(r, a)
	}
	key, err := a.Exercise.Key(r.Table)
	if err != nil {
		return part.Reply{}, err
	}
	l := r.L
	e, reply, err := puzzleExercise(r.Context, key, *a.Exercise)
	if err != nil || reply.IsRedirect() {
		return reply, err
	}
	e.Key = key.Position.String()
	e.Table.More = []templates.Button{{Label: l.S("puzzles.next"), To: address.Puzzle{Lang: l.Code, Level: a.Level}.String(), Primary: e.Solved, Push: true}}
	level := study.Levels[a.Level-1]
	view := templates.Puzzle{
		Exercise: e,
		Measure:  l.S("puzzles.measure", level.Shortest, level.Longest, level.MostWinning),
		Share:    r.origin + a.Exercise.Fresh().String(),
	}
	for n := 1; n <= len(study.Levels); n++ {
		view.Levels = append(view.Levels, templates.Link{Label: l.S("puzzles.level", n), To: address.Puzzle{Lang: l.Code, Level: n}.String(), Current: n == a.Level})
	}
	reply.Content = view.Draw(l)
	return reply, nil
}

// drawPuzzle redirects to a puzzle of the level, at random.
func drawPuzzle(r request, a address.Puzzle) (part.Reply, error) {
	pools, err := r.site.pools()
	if err != nil {
		return part.Reply{}, err
	}
	ask := cmp.Or(a.Ask, []study.Question{study.Side, study.Find}[rand.IntN(2)])
	return part.SeeOther(a.With(pools[a.Level-1].Draw(newRand(), ask))), nil
}

func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }
