package templates

import (
	"iter"
	"net/url"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
)

// An Address is a page of the site with its state.
type Address struct {
	Path, Query, Anchor string
}

// At returns the address of a section of the site; "" is the home page.
func At(l *data.Language, section string) Address { return Address{Path: "/" + l.Code + "/" + section} }

// With returns the address with one more parameter.
func (a Address) With(name, value string) Address {
	if a.Query == "" {
		a.Query = name + "=" + escape(value)
	} else {
		a.Query = a.Query + "&" + name + "=" + escape(value)
	}
	return a
}

// WithInt is With for a number.
func (a Address) WithInt(name string, n int) Address { return a.With(name, strconv.Itoa(n)) }

// WithPosition returns the address with a position and whatever is not the default about it.
func (a Address) WithPosition(p game.Position, rule game.Rule) Address {
	a = a.With("pos", p.String())
	if p.Kind() != game.TacTix {
		a = a.With("game", p.Kind().String())
	}
	if rule != p.Kind().DefaultRule() {
		a = a.With("rule", rule.String())
	}
	return a
}

// WithFirst returns the address with who moves first.
func (a Address) WithFirst(computer bool) Address {
	if computer {
		return a.With("first", "computer")
	}
	return a.With("first", "me")
}

// withMoves is With for a whole game, which a page links to many times.
func (a Address) withMoves(moves []game.Move) Address {
	query := append(make([]byte, 0, 512), a.Query...)
	for _, m := range moves {
		query = append(append(query, "&move="...), m.String()...)
	}
	a.Query = strings.TrimPrefix(string(query), "&")
	return a
}

// escape leaves notation as it is, so that people can read our links.
func escape(value string) string {
	for _, c := range []byte(value) {
		if (c < 'a' || c > 'z') && (c < ',' || c > ':') { // not a-z , - . / 0-9 :
			return url.QueryEscape(value)
		}
	}
	return value
}

func (a Address) String() string {
	s := a.Path
	if a.Query != "" {
		s = s + "?" + a.Query
	}
	if a.Anchor != "" {
		s = s + "#" + a.Anchor
	}
	return s
}

// action returns the address for a form, which sends the query itself as hidden fields.
func (a Address) action() string { return Address{Path: a.Path, Anchor: a.Anchor}.String() }

func (a Address) fields() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for pair := range strings.SplitSeq(a.Query, "&") {
			name, value, ok := strings.Cut(pair, "=")
			value, _ = url.QueryUnescape(value) // With escaped it
			if ok && !yield(name, value) {
				return
			}
		}
	}
}
