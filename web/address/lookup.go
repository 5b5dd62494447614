package address

import (
	"cmp"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
)

// Lookup is the address of the lookup page.
type Lookup struct {
	Lang     string
	Position game.Position
	Rule     game.Rule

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
	a := Lookup{Lang: q.lang, Rule: rule, FromForm: q.has("was") || q.has("do"), Text: q.get("pos")}
	if q.has("was") { // typed into the form, where nothing does not mean the usual start
		a.Position, a.Unread = notation.Parse(kind, a.Text)
	} else {
		a.Position, a.Unread = q.position("pos", kind)
	}
	switch {
	case a.Unread != nil:
		a.Position, _ = q.position("was", kind) // at worst the usual start
	case q.get("do") == "edit" && kind == game.TacTix:
		a.Position, err = q.editedBoard(a.Position)
	case q.get("do") == "edit":
		a.Position, err = q.editedHeaps(kind)
	}
	return a, err
}

// ParseAPILookup reads the query of /api/v1/lookup, which must give a position.
func ParseAPILookup(q Query) (Lookup, error) {
	kind, rule, gameErr := q.gameAndRule()
	p, err := notation.Parse(kind, q.get("pos"))
	return Lookup{Position: p, Rule: rule}, cmp.Or(gameErr, err)
}

func (a Lookup) String() string { return a.link().String() }

func (a Lookup) link() link { return to(a.Lang, "lookup").withPosition(a.Position, a.Rule) }

// EditForm returns what the board's form sends, besides its fields.
func (a Lookup) EditForm() string { return a.link().with("do", "edit").String() }

// TextForm returns what the form for a typed position sends, besides that. It
// carries the present position, which stays if the text is refused.
func (a Lookup) TextForm() string {
	l := to(a.Lang, "lookup").with("game", a.Position.Kind().String()).with("rule", a.Rule.String())
	return l.with("was", a.Position.String()).at("reader").String()
}

// editedBoard returns the position that the editor's form makes of the one that it showed.
func (q Query) editedBoard(shown game.Position) (game.Position, error) {
	drawn, squaresErr := q.squares()
	full, sizeErr := q.size(shown)
	if drawn.Bits() == shown.WithBits(^uint64(0)).Bits() {
		return full, sizeErr // a full board stays full as it grows
	}
	return full.WithBits(drawn.Bits()), cmp.Or(squaresErr, sizeErr)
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
