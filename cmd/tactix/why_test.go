package main

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestOutputWithWhyIsReadBack(t *testing.T) {
	db, rng := Open(t, File(t, 4)), rand.New(rand.NewPCG(3, 4))
	var positions []game.Position
	for _, kind := range []game.Kind{game.TacTix, game.Nim, game.Queen} {
		start := kind.Start()
		positions = append(positions, start, start.WithBits(0))
		for range 200 {
			positions = append(positions, start.WithBits(rng.Uint64()), start.WithBits(rng.Uint64()|rng.Uint64()))
		}
	}
	for _, p := range positions {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			var plain, explained strings.Builder
			Check(t, printRanking(&plain, Must(lookUp(db, p, rule, reason.Plain))))
			Check(t, printRanking(&explained, Must(lookUp(db, p, rule, reason.WithWhy))))
			if !strings.HasPrefix(explained.String(), plain.String()) {
				t.Fatalf("--why changes\n%s\ninto\n%s", &plain, &explained)
			}
			got, err := notation.Parse(p.Kind(), explained.String())
			if got != p || err != nil {
				t.Fatalf("this is read as %v (%v), want %v:\n%s", got, err, p, &explained)
			}
		}
	}
}
