package address

import (
	"cmp"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
)

// Lookup is the address of the lookup page.
type Lookup struct {
	Lang     string
	Position game.Position
	Rule     game.Rule
	Before   *game.Position // the board before it was cut down, cleared or filled, for Undo

	// These are read, but not printed.
	FromForm bool   // it was sent by one of the page's forms
	Text     string // that was given for the position
	Unread   error  // why Text is no position; Position is then the one shown before
}

// ParseLookup reads the address, or what one of the page's forms sends.
func ParseLookup(q Query) (Lookup, error) {
	kind, rule, err := q.gameAndRule()
	if err != nil {
		return Lookup{}, err
	}
	a := Lookup{Lang: q.lang, Rule: rule, FromForm: q.has("was") || q.has("do") || q.has("toggle"), Text: q.get("pos")}
	if q.has("was") { // typed into the form, where nothing does not mean the usual start
		a.Position, a.Unread = notation.Parse(kind, a.Text)
	} else {
		a.Position, a.Unread = q.position("pos", kind)
	}
	if before, err := notation.Parse(kind, q.get("undo")); err == nil && !q.has("toggle") {
		a.Before = &before
	}
	switch {
	case a.Unread != nil:
		a.Position, _ = q.position("was", kind) // at worst the usual start
	case q.has("toggle") && kind == game.TacTix:
		a.Position, err = q.toggled(a.Position)
	case q.get("do") == "size" && kind == game.TacTix:
		a, err = a.resized(q)
	case q.get("do") == "edit" && kind == game.TacTix:
		a.Position, err = q.editedBoard(a.Position)
	case q.get("do") == "edit":
		a.Position, err = q.editedHeaps(kind)
	}
	return a, err
}

// APILookup is the query of /api/v1/lookup.
type APILookup struct {
	Position game.Position
	Rule     game.Rule
	Detail   reason.Detail
}

// ParseAPILookup reads the query of /api/v1/lookup, which must give a position.
func ParseAPILookup(q Query) (APILookup, error) {
	kind, rule, gameErr := q.gameAndRule()
	why, whyErr := oneOf(q, "why", "0", "1")
	cases, casesErr := oneOf(q, "cases", "0", "1")
	p, err := notation.Parse(kind, q.get("pos"))
	return APILookup{p, rule, reason.DetailOf(why == "1", cases == "1")}, cmp.Or(gameErr, whyErr, casesErr, err)
}

func (a Lookup) String() string { return a.link().String() }

func (a Lookup) link() link {
	l := to(a.Lang, "lookup").withPosition(a.Position, a.Rule)
	if a.Before != nil {
		l = l.with("undo", a.Before.String())
	}
	return l
}

// Replaced returns the address of another board, from which Undo leads back to this one.
func (a Lookup) Replaced(p game.Position) Lookup {
	if p == a.Position {
		return a
	}
	return Lookup{Lang: a.Lang, Position: p, Rule: a.Rule, Before: &a.Position}
}

// resized gives the board the size in the menus. One passes other sizes on the way
// through a menu, so what an earlier step has cut off comes back.
func (a Lookup) resized(q Query) (Lookup, error) {
	whole := a.Position
	if a.Before != nil && a.Position.WithBits(a.Before.Bits()) == a.Position &&
		a.Before.WithBits(0) != a.Position.WithBits(0) {
		whole = *a.Before
	}
	p, err := q.resized(whole, whole)
	a.Position, a.Before = p, nil
	rows, cols := p.Size()
	if wholeRows, wholeCols := whole.Size(); rows < wholeRows || cols < wholeCols {
		a.Before = &whole
	}
	return a, err
}

// MenusForm returns what the menus of the size or the heaps send, besides their values.
func (a Lookup) MenusForm() string {
	if a.Position.Kind() == game.TacTix {
		return a.link().with("do", "size").String()
	}
	return a.link().with("do", "edit").String()
}

// TextForm returns what the form for a typed position sends, besides that. It
// carries the present position, which stays if the text is refused.
func (a Lookup) TextForm() string {
	l := to(a.Lang, "lookup").with("game", a.Position.Kind().String()).with("rule", a.Rule.String())
	return l.with("was", a.Position.String()).String()
}

// toggled returns a board with one square filled or emptied.
func (q Query) toggled(shown game.Position) (game.Position, error) {
	square, err := notation.ParseSquare(q.get("toggle"))
	if err != nil {
		return shown, err
	}
	piece, err := game.NewBoard(game.MaxSide, game.MaxSide, square)
	return shown.WithBits(shown.Bits() ^ piece.Bits()), err
}

// editedBoard returns a board with the squares and the size that the address lists.
func (q Query) editedBoard(shown game.Position) (game.Position, error) {
	pieces, err := q.squares()
	if err != nil {
		return shown, err
	}
	return q.resized(shown, pieces)
}

// resized puts pieces on a board of the size that the menus give.
func (q Query) resized(shown, pieces game.Position) (game.Position, error) {
	full, err := q.size(shown)
	if pieces.Bits() == shown.WithBits(^uint64(0)).Bits() {
		return full, err // a full board stays full as it grows
	}
	return full.WithBits(pieces.Bits()), err
}

func (q Query) editedHeaps(kind game.Kind) (game.Position, error) {
	const absent = -1
	var sizes []int
	for i := range game.MaxHeaps {
		n, err := q.number("heap"+strconv.Itoa(i+1), 0, game.MaxHeap, absent)
		if err != nil {
			return game.Position{}, err
		}
		if n != absent || i < kind.MinHeaps() {
			sizes = append(sizes, max(n, 0))
		}
	}
	return game.NewHeaps(kind, sizes...)
}
