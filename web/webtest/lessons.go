package webtest

import (
	"cmp"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/tbtest"
)

// The site's own texts.
var (
	Languages = tbtest.Must(data.Load(data.Files))
	English   = data.Match(Languages, "en")
	Persian   = data.Match(Languages, "fa")
)

// An Exercise is what a lesson's file says of one.
type Exercise struct {
	Kind, ID string
	Start    game.Position
	Rule     game.Rule
}

// Exercises reads a lesson's exercises by itself, so that a test can hold the site to them.
func Exercises(lesson *data.Lesson) (found []Exercise) {
	for _, p := range lesson.Passages {
		if p.Fence == nil {
			continue
		}
		keys := map[string]string{"game": "tactix"}
		switch p.Fence.Kind {
		case "squares":
			keys = map[string]string{"game": "queen", "pos": game.Queen.Start().String()}
		case "bundles":
			keys["game"] = "nim"
		}
		for _, f := range p.Fence.Fields {
			keys[f.Key] = f.Value
		}
		if keys["why"] != "" && keys["pos"] == "" {
			found = append(found, Exercise{Kind: p.Fence.Kind, ID: keys["id"]}) // it has a series of positions
		} else if keys["why"] != "" {
			kind := tbtest.Must(game.ParseKind(keys["game"]))
			rule := tbtest.Must(game.ParseRule(cmp.Or(keys["rule"], kind.DefaultRule().String())))
			found = append(found, Exercise{p.Fence.Kind, keys["id"], tbtest.Must(notation.Parse(kind, keys["pos"])), rule})
		}
	}
	return found
}
