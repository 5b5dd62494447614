package takehome

import (
	"encoding/json"
	"testing"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func TestASetupNamesTheLastMoveOnlyIfThereWasOne(t *testing.T) {
	full, how := game.TacTix.Start(), Must(data.Load(data.Files))[0].T("coach.quiet")
	last := full.Moves()[5]
	for want, exercise := range map[int]*address.Exercise{-1: nil, 5: {Exercise: study.Exercise{Last: last}}} {
		b := builder{tables: map[string]tableShape{}}
		var got setup
		Check(
			t,
			json.Unmarshal(
				[]byte(b.setup(part.Scripted{Game: play.Game{Start: full.Play(last)}, How: how, Exercise: exercise})),
				&got,
			),
		)
		if got.Last != want || got.Explained != -1 {
			t.Errorf("the last move is %d and the explained one %d, want %d and -1", got.Last, got.Explained, want)
		}
	}
}
