package browsertest

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

// This runs in a browser only because goja would take minutes.
func TestBrowserNamesOneMoveAndOneReasonOnAllOfFourByFour(t *testing.T) {
	t.Parallel()
	built := api.Build(api.BuildOptions{
		EntryPoints: []string{"testdata/named.js"}, Bundle: true, Format: api.FormatIIFE, GlobalName: "named",
	})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors[0].Text)
	}
	positions := slices.Collect(game.TacTix.Start().All())[1:]
	bits := make([]uint64, len(positions))
	for i, p := range positions {
		bits[i] = p.Bits()
	}
	for rule, messages := range map[game.Rule][]string{
		game.Misere: {"them.copies", "them.stops", "you.stops", "why.copied", "danger.trap", "danger.zigzags", "left.picture"},
		game.Normal: {"them.copies", "you.answers", "why.bundles", "left.own-twins"},
	} {
		t.Run(rule.String(), func(t *testing.T) {
			b := newBrowser(t)
			table := Unpack(t, b.Get("/en/tactix.html").Find("html"))["table:tactix 4x4 "+rule.String()]
			b.openFile("en", "#/card")
			b.Wire.Cut.Store(false)
			script := evalAs[struct{ Named, Said []string }](b,
				fmt.Sprintf("%s; named.namedIn(%s, %s)", built.OutputFiles[0].Contents, table, Must(json.Marshal(bits))))
			for _, id := range messages {
				if !slices.Contains(script.Said, "coach."+id) {
					t.Errorf("the coach never said %s", id)
				}
			}
			Check(t, b.DB.View(func(v *tablebase.View) error {
				for i, p := range positions {
					hint := Must(play.Game{Start: p, Rule: rule}.Hint(v))
					if want := fmt.Sprint(hint.Move.Taken().Bits(), " ", hint.Why.Kind); script.Named[i] != want {
						t.Fatalf("%v: the script names %s, and Hint with no script %s", p, script.Named[i], want)
					}
					wantInGo(t, v, hint.Why)
					if hint.Why.Win && i%499 == 0 {
						wantOnPages(b.Site, hint.Why)
					}
				}
				return nil
			}))
		})
	}
}

// wantInGo asks what puzzles and keys are made from, and what the API and the command print.
func wantInGo(t *testing.T, v *tablebase.View, want reason.Why) {
	key := Must(study.Exercise{Question: study.Side, Position: want.From, Rule: want.Rule}.Key(v))
	answer := Must(reason.Explain(v, key.Ranking))
	var printed struct {
		Why struct{ Position, Reason string }
	}
	Check(t, json.Unmarshal(Must(reason.JSON(v, key.Ranking, reason.WithWhy)), &printed))
	if answer.Move != want.Move || answer.Kind != want.Kind ||
		printed.Why.Position != want.Position.String() || printed.Why.Reason != want.Kind.Family() {
		t.Fatalf("%v: a key has %v and JSON %+v, want %v and %v", want.From, answer.Move, printed.Why, want.Move, want.Kind)
	}
}

func wantOnPages(s Site, want reason.Why) {
	query := fmt.Sprintf("?pos=%v&rule=%v", want.From, want.Rule)
	take := "Take " + want.Move.String()
	s.Get("/en/lookup"+query).Want(200, ".reason figcaption", take)
	s.Get("/en/play"+query+"&hint=1").Want(200, ".news", take+",")
}
