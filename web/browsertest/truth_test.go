package browsertest

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/tactix-game/tactix/tablebase/game"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

// This runs in a browser only because goja would take minutes.
func TestBrowserHoldsTheCoachToTheTableOnAllOfFourByFour(t *testing.T) {
	t.Parallel()
	built := api.Build(api.BuildOptions{
		EntryPoints: []string{"../script/testdata/coach_check.js"},
		Bundle:      true, Format: api.FormatIIFE, GlobalName: "coachCheck",
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors[0].Text)
	}
	for _, rule := range []game.Rule{game.Misere, game.Normal} {
		t.Run(rule.String(), func(t *testing.T) {
			b := newBrowser(t)
			b.open("/en/card")
			var losses []uint64
			for p := range game.TacTix.Start().All() {
				if !Must(b.DB.Lookup(p, rule)).Win {
					losses = append(losses, p.Bits())
				}
			}
			claimed := evalAs[[]uint64](b, fmt.Sprintf(
				"%s; var checker = coachCheck.checkerOf(fromServer); checker.checkAll(%q, %s); [...checker.claimed]",
				built.OutputFiles[0].Contents, rule, Must(json.Marshal(losses))))
			if len(claimed) < 100 {
				t.Errorf("Why? showed only %d losses", len(claimed))
			}
			for _, bits := range claimed {
				if !slices.Contains(losses, bits) {
					t.Errorf("Why? takes %v for a loss", game.TacTix.Start().WithBits(bits))
				}
			}
		})
	}
}
