package page

import (
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func cardPage(r request) (part.Reply, error) {
	lesson := address.Lesson{Lang: r.L.Code, Name: "beat-expert"}
	return part.Show(templates.StrategyPage(r.L, part.Strategy(r.L), lesson.String())), nil
}
