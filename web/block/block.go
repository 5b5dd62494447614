// Package block gives the fenced blocks of a lesson their meaning. Each kind is a
// type in a file of its own, which registers it, reads its keys, and fills its
// template. It is a part of the site, and not for import.
package block

import (
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A Block is something in a lesson to see or to do.
type Block interface {
	// Draw answers with the block in the state that the address gives it.
	Draw(part.Context, address.Block) (part.Reply, error)
}

// An Exercise is a block that a pupil can finish: it has a number, a tick, and a
// place on the lesson's worksheet.
type Exercise interface {
	Block
	Print(part.Context) ([]part.Printed, error)
}

// kinds reads each kind of block, by the word after its opening fence.
var kinds = map[string]func(*fields) Block{}

func register(kind string, read func(*fields) Block) { kinds[kind] = read }

// registerExercise gives read the task: the keys that every exercise has.
func registerExercise(kind string, read func(*fields, templates.Task) Exercise) {
	register(kind, func(f *fields) Block {
		e := read(f, f.task())
		f.lesson.Exercises = append(f.lesson.Exercises, e)
		return e
	})
}
