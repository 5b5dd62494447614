package study

import "github.com/tactix-game/tactix/tablebase/game"

// Examples returns hypotheses to start from. Some are true and some are not.
func Examples() []Hypothesis {
	return []Hypothesis{
		example(true, game.Misere, "isolated", "pieces:even"),
		example(true, game.Misere, "pieces:even"),
		example(true, game.Misere, "groups:1", "groups-straight", "not:pieces:1"),
		example(false, game.Misere, "groups-paired", "not:isolated"),
		example(false, game.Normal, "symmetric:half-turn"),
		example(false, game.Normal, "symmetric:left-right"),
		example(false, game.Misere, "row-nim-sum:0"),
		example(false, game.Normal, "groups-small", "heap-nim-sum:0"),
		example(false, game.Misere, "groups-small", "heap-nim-sum:0"),
	}
}

func example(win bool, rule game.Rule, conditions ...string) Hypothesis {
	h := Hypothesis{Win: win, Rule: rule, Board: game.TacTix.Start()}
	for _, text := range conditions {
		c, err := ParseCondition(text)
		if err != nil {
			panic(err)
		}
		h.If = append(h.If, c)
	}
	return h
}
