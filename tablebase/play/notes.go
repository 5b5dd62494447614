package play

import (
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// NotesNear returns, by the bits of their positions, the notes that a coach needs in order to judge each move from p,
// and to show why. After a losing move it shows the reply. From a loss it shows a try and its answer, and goes on for
// as long as that answer is a copy.
func NotesNear(v *tablebase.View, p game.Position, rule game.Rule) (map[uint64]reason.Note, error) {
	n := nearNotes{view: v, rule: rule, notes: map[uint64]reason.Note{}}
	if n.follow(p).Lost {
		return n.notes, n.err
	}
	for _, m := range p.Moves() {
		if left := p.Play(m); !n.follow(left).Lost {
			n.note(after(left, n.note(left, false).Take), false)
		}
	}
	return n.notes, n.err
}

// nearNotes gathers each note that it asks for. It keeps the first error.
type nearNotes struct {
	view  *tablebase.View
	rule  game.Rule
	notes map[uint64]reason.Note
	err   error
}

func (n *nearNotes) note(p game.Position, withTry bool) reason.Note {
	note, known := n.notes[p.Bits()]
	if n.err != nil || known && (!withTry || !note.Lost || note.Try != 0) {
		return note
	}
	var ranking tablebase.Ranking
	if ranking, n.err = n.view.Rank(p, n.rule); n.err == nil {
		note, n.err = reason.NoteOn(n.view, ranking, withTry)
		n.notes[p.Bits()] = note
	}
	return note
}

// follow notes a position, and if that is lost, the line that shows why.
func (n *nearNotes) follow(p game.Position) reason.Note {
	note := n.note(p, true)
	if note.Try == 0 {
		return note
	}
	n.note(after(p, note.Usual), false)
	tried := after(p, note.Try)
	if answer := n.note(tried, false).Take; answer == note.Copy {
		n.follow(after(tried, answer))
	} else {
		n.note(after(tried, answer), false)
		n.note(after(tried, note.Copy), false)
	}
	return note
}

func after(p game.Position, taken uint64) game.Position { return p.WithBits(p.Bits() - taken) }
