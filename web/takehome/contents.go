package takehome

import (
	"net/url"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
)

// lookup is the one page that the file holds only as moulds.
const lookup = "lookup"

// keptPages are those that can do without the server.
var keptPages = []string{
	"", "lessons", "play", "puzzles", lookup, "explore", "card", "teachers", "class-proof", "present", "pack",
}

// keeps reports whether a page that is linked to goes into the file.
func (b *builder) keeps(u *url.URL) bool {
	name, ours := strings.CutPrefix(u.Path, b.home)
	name, _, _ = strings.Cut(name, "/")
	isFixedSheet := name == "worksheet" && (u.Query().Has("lesson") || u.Query().Has("quiz"))
	board, err := notation.Parse(game.TacTix, u.Query().Get("pos"))
	isTooLarge := err == nil && !part.ScriptCanPlay(board)
	return ours && u.Host == "" && !isTooLarge && (isFixedSheet || slices.Contains(keptPages, name))
}

// packedAs returns the name of the page from which the script makes the one at an address.
// Only sheets and screens are packed with their query; script/ui/file/routes.js reads the others'.
func (b *builder) packedAs(u url.URL) string {
	switch strings.TrimPrefix(u.Path, b.home) {
	case "present":
	case "worksheet", "pack":
		u.RawQuery, _, _ = strings.Cut(u.RawQuery, "&") // the rest says who gets them
	default:
		u.RawQuery = ""
	}
	return strings.TrimPrefix(u.String(), b.home)
}

// serverPages returns the names of the site's other pages, so that the file can say why it lacks them.
func serverPages(ed *page.Edition) (names []string) {
	for path := range ed.Routes() {
		if name := strings.Split(path, "/")[2]; !slices.Contains(keptPages, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// Lacking returns the names of the pages that the file lacks, and of the lessons with a game that it cannot play.
func Lacking(ed *page.Edition) []string {
	names := serverPages(ed)
	inFile := func(p game.Position, rule game.Rule) bool { return ed.Holds(p, rule) && part.ScriptCanPlay(p) }
	for _, lesson := range ed.Course() {
		if len(lesson.Tasks(inFile)) < len(lesson.Tasks(ed.Holds)) {
			names = append(names, "lessons/"+lesson.Name)
		}
	}
	return names
}

// drillDeals returns, for each address in a lesson that deals at random, all those to which it may lead.
func drillDeals(ed *page.Edition) map[string][]string {
	deals, plain := map[string][]string{}, map[string][]string{}
	for _, lesson := range ed.Course() {
		lesson.AddDeals(deals)
	}
	for deal, choices := range deals {
		plain[plainDeal(deal)] = choices
	}
	return plain
}
