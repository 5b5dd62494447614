package block

import (
	"errors"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register(data.Wait, readWait) }

// A wait ends a step: what follows it is hidden until the block before it has been tried.
type wait struct{ message string }

func readWait(f *fields) Block {
	var before Block
	if n := len(f.lesson.blocks); n > 0 {
		before = f.lesson.blocks[n-1]
	}
	switch before.(type) {
	case weigh:
		return wait{"steps.weigh"}
	case guess, freeGame, Exercise:
	default:
		f.check(f.line, errors.New("a step ends right after a guess, a game or an exercise"))
	}
	return wait{"steps.wait"}
}

func (w wait) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	return part.Show(templates.Wait(c.L, c.L.S(w.message))), nil
}
