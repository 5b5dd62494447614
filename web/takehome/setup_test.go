package takehome

import (
	"encoding/json"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	. "github.com/tactix-game/tactix/tablebase/tbtest"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

func TestASetupNamesTheLastMoveOnlyIfThereWasOne(t *testing.T) {
	full := game.TacTix.Start()
	last := full.Moves()[5]
	for want, exercise := range map[uint64]*address.Exercise{
		0: nil, last.Taken().Bits(): {Exercise: study.Exercise{Last: last}},
	} {
		var got setup
		text := setupOf(part.Scripted{Game: play.Game{Start: full.Play(last)}, Exercise: exercise})
		Check(t, json.Unmarshal([]byte(text), &got))
		if got.Last != want || got.Explained != 0 {
			t.Errorf("the last move is %d and the explained one %d, want %d and 0", got.Last, got.Explained, want)
		}
	}
}
