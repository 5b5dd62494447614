package takehome

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
)

// keptPages are those that can do without the server.
var keptPages = []string{"", "lessons", "play", "puzzles", "card", "teachers", "class-proof"}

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
// Only a worksheet is packed with its query; script/ui/file/routes.js reads the others'.
func (b *builder) packedAs(u url.URL) string {
	if u.Path != b.home+"worksheet" && u.Path != b.home+"puzzles" {
		u.RawQuery = ""
	}
	return strings.TrimPrefix(u.String(), b.home)
}

// serverPages returns the names of the site's other pages, so that the file can say why it lacks them.
func (b *builder) serverPages() (names []string) {
	for path := range b.routes {
		if !b.keeps(&url.URL{Path: path}) {
			names = append(names, strings.TrimPrefix(path, b.home))
		}
	}
	slices.Sort(names)
	return names
}

// fixedDeals returns, for each address that deals at random, those to which it may lead
// in the file: all of a drill, and a fixed choice of puzzles from each pool.
func fixedDeals(ed *page.Edition) (map[string][]string, error) {
	const puzzles = 20
	deals := map[string][]string{}
	for _, lesson := range ed.Course() {
		lesson.AddDeals(deals)
	}
	var pools []address.Puzzle
	for n := range study.Levels {
		pools = append(pools, address.Puzzle{Lang: ed.Code, Level: n + 1})
	}
	for _, idea := range study.Ideas {
		pools = append(pools, address.Puzzle{Lang: ed.Code, Level: 1, Idea: idea})
	}
	rng := rand.New(rand.NewPCG(1, 2)) // the same file from every server
	for _, a := range pools {
		pool, err := ed.Pool(a)
		if err != nil {
			return nil, err
		}
		for _, e := range pool.Deal(rng, puzzles) {
			deals[a.String()] = append(deals[a.String()], a.With(e).String())
		}
	}
	deals[address.Of(ed.Code, "puzzles")] = deals[pools[0].String()]
	plain := map[string][]string{}
	for deal, choices := range deals {
		plain[plainDeal(deal)] = choices
	}
	return plain, nil
}
