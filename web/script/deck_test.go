package script_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestTheDrillIsDealtAsGoDealsIt(t *testing.T) {
	t.Parallel()
	e, rng, items := newEngine(t), rand.New(rand.NewPCG(1, 2)), len(reason.HardPositions())
	e.run("var deals = Array.from({length: %d}, (_, item) => ({key: String(item)}))", items)
	for count := range items { // a deck remembers fewer than there are
		seen := rng.Perm(items)[:count]
		dealt := map[int]bool{}
		for range 300 {
			dealt[study.DealDrill(rng, seen)] = true
		}
		const dealable = "js.deck.dealable(deals, {not: %s.map(String)}).map(({key}) => Number(key))"
		got := eval[[]int](e, dealable, Must(json.Marshal(seen)))
		if want := slices.Sorted(maps.Keys(dealt)); !slices.Equal(got, want) {
			t.Errorf("after %v, the script deals one of %v, and Go one of %v", seen, got, want)
		}
	}
}

func TestAMissComesBackUntilItIsSolved(t *testing.T) {
	t.Parallel()
	e := newEngine(t)
	e.run(`const { afterDeciding, dealable, newDeck, nextDealOf } = js.deck;
		const deals = [..."abcdefgh"].map((key) => ({key}));
		let deck = newDeck, key = "", story = "";
		for (const solved of [false, true, true, false, true, true, true, true]) {
			key = dealable(deals, nextDealOf(deck, key))[0].key;
			deck = afterDeciding(deck, key, solved);
			if (solved) deck = afterDeciding(deck, key, solved); // a second time counts for nothing
			story += key + deck.streak + " ";
		}`)
	got := eval[string](e, `story + deck.best + " " + deck.missed.length`)
	if want := "a0 b1 c2 a0 d1 e2 a3 f4 4 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
