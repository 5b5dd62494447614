package block

import (
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("moved", readMoved) }

// moved stands where an exercise once did, so that links to it keep working.
type moved struct{ id, lesson string }

func readMoved(f *fields) Block {
	f.need("to")
	return moved{f.id(), f.one("to").Value}
}

func (m moved) Draw(c part.Context, at address.Block) (part.Reply, error) {
	there := at.In(c.L.Code, m.lesson)
	if at.Touched() {
		return part.Reply{}, part.SeeOther(there)
	}
	return part.Show(templates.Moved(c.L, m.id, there.String())), nil
}
