package part

import (
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
)

// nextSteps returns what to offer after a free game, the likeliest first.
func nextSteps(c Context, a address.Game) ([]templates.Button, error) {
	winner, over := a.Winner()
	if !over || a.At() == 0 {
		return nil, nil
	}
	l := c.L
	step := func(label, act string, g play.Game) templates.Button {
		return templates.Button{Label: label, Act: act, To: a.Showing(g).String(), Push: true}
	}
	steps := []templates.Button{step(l.S("ending.again"), "again", a.Restart())}
	value, err := c.View.Lookup(a.Start, a.Rule)
	wellSeated := a.Restart()
	wellSeated.ComputerFirst = !value.Win
	if next, ok := a.Opponent.Stronger(); ok && winner == play.You {
		wellSeated.Opponent = next
		steps = append(steps, steps[0])
		steps[0] = step(l.S("ending.stronger", l.T("opponent."+string(next))), "rematch:"+string(next), wellSeated)
	} else if winner == play.Computer && !a.IsChallenge() && wellSeated.ComputerFirst != a.ComputerFirst {
		first := address.FirstWord(wellSeated.ComputerFirst)
		steps = append(steps, step(l.S("play.begin."+first), "begin:"+first, wellSeated))
	}
	steps[0].Primary = true
	return steps, err
}
