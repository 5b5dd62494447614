package address_test

import (
	"flag"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/address"
)

func TestMain(m *testing.M) {
	// The same cases on every run, unless -rapid.seed asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func queryOf(link string) address.Query {
	u := Must(url.Parse(link))
	return Must(address.ParseQuery(strings.Split(u.Path, "/")[1], u.RawQuery))
}

func reprint[A fmt.Stringer](parse func(address.Query) (A, error)) func(string) string {
	return func(link string) string { return Must(parse(queryOf(link))).String() }
}

func TestAnAddressIsPrintedAsItWasRead(t *testing.T) {
	for link, again := range map[string]func(string) string{
		"/en/?opponent=expert&first=computer&move=a1&move=b1-b2&at=1&hint=1":   reprint(address.ParseHome),
		"/fa/play?pos=3,5&game=queen&rule=misere&opponent=human&move=1,1":      reprint(address.ParsePlay),
		"/en/lookup?pos=110/011&rule=normal":                                   reprint(address.ParseLookup),
		"/en/puzzles?level=2":                                                  reprint(address.ParsePuzzle),
		"/en/puzzles?level=2&ask=side&pos=111/110&first=me&move=c1":            reprint(address.ParsePuzzle),
		"/en/atlas?pieces=6&groups=1&rule=normal":                              reprint(address.ParseAtlas),
		"/en/hypothesis?if=not:pieces:3-6&then=loss&size=3x4&rule=normal":      reprint(address.ParseHypothesis),
		"/en/worksheet?level=3&count=4":                                        reprint(address.ParseWorksheet),
		"/en/worksheet?level=1&q=side:11/11&q=find:111":                        reprint(address.ParseWorksheet),
		"/en/worksheet?lesson=nim":                                             reprint(address.ParseWorksheet),
		"/en/worksheet?text=" + url.QueryEscape("11/1\n&۲×۲") + "&rule=normal": reprint(address.ParseWorksheet),
	} {
		if got := again(link); got != link {
			t.Errorf("%s is printed as %s", link, got)
		}
	}
}

// The position reader has to read links too, and cannot import this package.
func TestAnyGameSurvivesItsAddressAndTheReaderAgrees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := game.Kind(rapid.IntRange(0, 2).Draw(t, "kind"))
		g := play.Game{
			Start:         kind.Start().WithBits(rapid.OneOf(rapid.Just(kind.Start().Bits()), rapid.Uint64()).Draw(t, "pieces")),
			Rule:          game.Rule(rapid.IntRange(0, 1).Draw(t, "rule")),
			Opponent:      rapid.SampledFrom(play.Opponents).Draw(t, "opponent"),
			ComputerFirst: rapid.Bool().Draw(t, "computer first"),
		}
		for !g.Over() && rapid.Bool().Draw(t, "play on") {
			g = g.Play(rapid.SampledFrom(g.Now().Moves()).Draw(t, "move"))
		}
		g = g.Rewind(rapid.IntRange(0, len(g.Moves)).Draw(t, "cursor"))

		link := address.NewPlay("fa", g).String()
		if got := Must(address.ParsePlay(queryOf(link))).Game.Game; fmt.Sprint(got) != fmt.Sprint(g) {
			t.Fatalf("%s is read as %+v, want %+v", link, got, g)
		}
		for _, link := range []string{link, address.Lookup{Lang: "en", Position: g.Now(), Rule: g.Rule}.String()} {
			if got, err := notation.Parse(kind, link); got != g.Now() || err != nil {
				t.Fatalf("the reader takes %s for %v (error %v), want %v", link, got, err, g.Now())
			}
		}
	})
}
