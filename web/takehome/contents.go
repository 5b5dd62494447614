package takehome

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
)

// keptPages are those that can do without the server.
var keptPages = []string{"", "lessons", "play", "puzzles", "card", "teachers", "class-proof"}

// keeps reports whether a page that is linked to goes into the file.
func (b *builder) keeps(u *url.URL) bool {
	name, ours := strings.CutPrefix(u.Path, b.home)
	name, _, _ = strings.Cut(name, "/")
	isFixedSheet := name == "worksheet" && (u.Query().Has("lesson") || u.Query().Has("quiz"))
	return ours && u.Host == "" && (isFixedSheet || slices.Contains(keptPages, name))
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
