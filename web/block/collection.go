package block

import (
	"fmt"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func init() { register("collection", readCollection) }

// A collection is the losing positions that the exercises of all lessons prove.
type collection []templates.Trophy

func readCollection(f *fields) Block {
	var found collection
	for _, lesson := range f.lesson.language.Lessons {
		for _, passage := range lesson.Passages {
			if passage.Fence == nil {
				continue
			}
			keys := newFields(nil, passage.Fence)
			earnedBy := tick(lesson.Name, keys.one("id").Value)
			for _, proved := range keys.all("proves") {
				p, err := notation.Parse(game.TacTix, proved.Value)
				if err != nil {
					f.check(f.line, fmt.Errorf("data/%s:%d: %w", lesson.File, proved.Line, err))
				}
				found = append(found, templates.Trophy{Position: p, Tick: earnedBy})
			}
		}
	}
	return found
}

func (b collection) Draw(c part.Context, _ address.Block) (part.Reply, error) {
	for _, trophy := range b {
		value, err := c.View.Lookup(trophy.Position, game.Misere)
		if err != nil {
			return part.Reply{}, err
		}
		if value.Win {
			return part.Reply{}, fmt.Errorf("%s proves %v, which is no losing position", trophy.Tick, trophy.Position)
		}
	}
	return part.Show(templates.Collection(c.L, b)), nil
}
