package notation

import (
	"cmp"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/typed"
)

const (
	languagePattern = `([a-z]{2,3}(?:-[a-zA-Z0-9]{2,8})*)` // as in ru and pt-BR
	pagePattern     = `(lookup|play|puzzles)`
	hostPattern     = `(?://[^/\s]+|localhost|[\w-][\w.-]*\.[a-z]{2,}|\d+(?:\.\d+){3}|[^/\s]+:\d+)`

	linkPadding = padding + "<>()"
)

var (
	// anyLink matches a line that starts with what can only be an address, ours or not.
	anyLink = regexp.MustCompile(`^[\s"]*(\S*(://|\?\w+=|/api\b)|api/)`)

	// bareLinks capture the language of an address that has no scheme or query.
	// A short word beside a slash is not enough: "yes/no" is a title.
	bareLinks = []*regexp.Regexp{
		regexp.MustCompile(`^` + hostPattern + `?/` + languagePattern + `(?:[/?#]\S*)?$`),             // example.org/ru
		regexp.MustCompile(`^(?:[^/\s]+/)?` + languagePattern + `/` + pagePattern + `(?:[/?#]\S*)?$`), // ru/play
		regexp.MustCompile(`^(?:[a-z][\w-]{3,}/)?` + languagePattern + `/$`),                          // laptop/ru/
	}

	// ourLink captures the language, the page and the query, after any scheme and host.
	ourLink = regexp.MustCompile(`^(?:(?i:https?:)?//[^/?#\s]*/|[^/?#\s]*/)?` +
		`(?:` + languagePattern + `(?:/` + pagePattern + `)?|api/v1/(lookup))/?(?:\?([^#]*))?(?:#\S*)?$`)
)

func isLink(line string) bool {
	if anyLink.MatchString(line) {
		return true
	}
	for _, bare := range bareLinks {
		if m := bare.FindStringSubmatch(strings.Trim(line, linkPadding)); m != nil && isLanguage(m[1]) {
			return true
		}
	}
	return false
}

// isLanguage reports whether a site could have a language with this code. Two
// kinds of registered code mean something else here: "api", and rows such as "xoo".
func isLanguage(code string) bool {
	if code == "api" || strings.Trim(code, pieceMarks+gapMarks) == "" {
		return false
	}
	_, err := language.Parse(code)
	return err == nil
}

// readLink returns the position that the linked page shows. Like the site, it passes
// over what a sentence has left stuck to the end, if the link fails with that.
func readLink(kind game.Kind, link string) (game.Position, error) {
	p, err := readExactLink(kind, link)
	if err == nil {
		return p, nil
	}
	for _, shorter := range typed.Unstuck(link) {
		if p, err := readExactLink(kind, shorter); err == nil {
			return p, nil
		}
	}
	return p, err
}

func readExactLink(kind game.Kind, link string) (game.Position, error) {
	m := ourLink.FindStringSubmatch(strings.Trim(link, linkPadding))
	if m == nil {
		return refuse(Error{Code: BadLink})
	}
	code, page, rawQuery := m[1], cmp.Or(m[2], m[3]), m[4]
	if code != "" && !isLanguage(code) {
		return refuse(Error{Code: BadLink})
	}
	// Go refuses a bare semicolon, but to us it can separate rows.
	query, err := url.ParseQuery(strings.ReplaceAll(rawQuery, ";", "%3B"))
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
		n, err := strconv.Atoi(fold(at))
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
