package address

import (
	"cmp"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// Diagram is the address of a position as a picture. It is the same in every language.
type Diagram struct {
	Format   string // "svg" or "png"
	Position game.Position

	// These are read, but not printed.
	Mark   game.Move
	Groups bool
}

// ParseDiagram reads the address.
func ParseDiagram(q Query, format string) (a Diagram, err error) {
	groups, groupsErr := oneOf(q, "groups", "0", "1")
	a = Diagram{Format: format, Groups: groups == "1"}
	kind, kindErr := parsed(q, "game", game.TacTix, game.ParseKind)
	a.Position, err = q.position("pos", kind)
	if text := q.get("mark"); err == nil && text != "" {
		a.Mark, err = notation.ParseMove(a.Position, text)
	}
	return a, cmp.Or(kindErr, err, groupsErr)
}

func (a Diagram) String() string {
	l := link{path: "/diagram." + a.Format}.with("pos", a.Position.String())
	if kind := a.Position.Kind(); kind != game.TacTix {
		l = l.with("game", kind.String())
	}
	return l.String()
}
