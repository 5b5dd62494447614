// Package address holds each page's address as a type, with one function that
// reads it and one method, String, that prints it. Handlers put no query together
// themselves, though forms and the script add fields to one. It is not for import.
package address

import (
	"net/url"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
)

// Of returns the address of a page with no state. The home page's name is "".
func Of(lang, page string) string { return "/" + lang + "/" + page }

// Download returns the address of the take-home file.
func Download(lang string) string { return Of(lang, "tactix.html") }

// A link is an address that is being printed.
type link struct{ path, query, anchor string }

func to(lang, page string) link { return link{path: Of(lang, page)} }

// with returns the link with one more parameter.
func (l link) with(name, value string) link {
	if l.query == "" {
		l.query = name + "=" + escape(value)
	} else {
		l.query += "&" + name + "=" + escape(value)
	}
	return l
}

func (l link) withInt(name string, n int) link { return l.with(name, strconv.Itoa(n)) }

// withRule adds a rule, unless it is the game's usual one.
func (l link) withRule(kind game.Kind, rule game.Rule) link {
	if rule == kind.DefaultRule() {
		return l
	}
	return l.with("rule", rule.String())
}

// withPosition adds a position, and whatever is not the default about it.
func (l link) withPosition(p game.Position, rule game.Rule) link {
	l = l.with("pos", p.String())
	if p.Kind() != game.TacTix {
		l = l.with("game", p.Kind().String())
	}
	return l.withRule(p.Kind(), rule)
}

// at returns the link to an element of its page.
func (l link) at(id string) link {
	l.anchor = id
	return l
}

func (l link) String() string {
	text := l.path
	if l.query != "" {
		text += "?" + l.query
	}
	if l.anchor != "" {
		text += "#" + l.anchor
	}
	return text
}

// escape leaves notation as it is, so that people can read our links.
func escape(value string) string {
	for _, c := range []byte(value) {
		isLetter, isNotation := 'a' <= c && c <= 'z', ',' <= c && c <= ':' // , - . / 0-9 :
		if !isLetter && !isNotation {
			return url.QueryEscape(value)
		}
	}
	return value
}
