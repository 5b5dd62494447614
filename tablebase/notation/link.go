package notation

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

var (
	// anyLink matches a line that starts with an address, ours or not.
	anyLink = regexp.MustCompile(`^[\s"]*(\S*(://|\?\w+=|/(fa|en|api)\b)|(fa|en|api)/)`)
	// ourLink captures the page and the query, after any scheme and host.
	ourLink = regexp.MustCompile(`^(?:(?i:https?:)?//)?(?:[^/?#\s]*/)?(?:(?:fa|en)(?:/(lookup|play|puzzles))?|api/v1/(lookup))/?(?:\?([^#]*))?(?:#\S*)?$`)
)

func isLink(line string) bool { return anyLink.MatchString(line) }

// readLink returns the position that the linked page shows.
func readLink(kind game.Kind, link string) (game.Position, error) {
	m := ourLink.FindStringSubmatch(strings.Trim(link, padding+"<>()"))
	if m == nil {
		return refuse(Error{Code: BadLink})
	}
	page := m[1] + m[2]
	query, err := url.ParseQuery(m[3])
	if err != nil {
		return refuse(Error{Code: BadLink})
	}
	pos := query.Get("pos")
	linked, err := game.ParseKind(cmp.Or(query.Get("game"), game.TacTix.String()))
	switch {
	case err != nil, page == "puzzles" && pos == "":
		return refuse(Error{Code: BadLink})
	case linked != kind:
		return refuse(Error{Code: OtherGame, Text: linked.String()})
	}
	p, err := parse(kind, cmp.Or(pos, kind.Start().String()), false)
	if err != nil || page == "lookup" { // a lookup plays no moves
		return p, err
	}
	return replay(p, query)
}

// replay plays the moves of a link, as far as its page shows them.
func replay(p game.Position, query url.Values) (game.Position, error) {
	moves := query["move"]
	if at := query.Get("at"); at != "" {
		n, err := strconv.Atoi(at)
		if err != nil || n < 0 || n > len(moves) {
			return refuse(Error{Code: BadLink})
		}
		moves = moves[:n]
	}
	for _, text := range moves {
		m, err := ParseMove(p, text)
		if err != nil {
			return refuse(Error{Code: BadLink})
		}
		p = p.Play(m)
	}
	return p, nil
}
