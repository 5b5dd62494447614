package block

import (
	"strings"

	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("moved", readMoved) }

// moved stands where a block or a section once did, so that links to it keep working.
type moved struct {
	id, lesson string
	place      string // its id there, if it is no block with a state
}

func readMoved(f *fields) Block {
	f.need("to", "id")
	lesson, place, isPlace := strings.Cut(f.one("to").Value, "#")
	if isPlace {
		return moved{f.one("id").Value, lesson, place}
	}
	return moved{id: f.id(), lesson: lesson}
}

func (m moved) Draw(c part.Context, at address.Block) (part.Reply, error) {
	if m.place != "" {
		return part.Show(templates.Moved(c.L, m.id, address.Lesson{Lang: c.L.Code, Name: m.lesson}.String()+"#"+m.place)), nil
	}
	there := at.In(c.L.Code, m.lesson)
	if at.Touched() {
		return part.Reply{}, part.SeeOther(there)
	}
	return part.Show(templates.Moved(c.L, m.id, there.String())), nil
}
