package notation

import (
	"errors"
	"testing"

	"github.com/tactix-game/tactix/tablebase/game"
)

func TestWhatASpreadsheetChangedIsNamed(t *testing.T) {
	for text, want := range map[string]bool{
		"10-Nov": true, "Oct-01": true, "11. Okt": true, "۱۰-نوامبر": true, "10/11/2027": true, "2027-11-10 00:00": true,
		"1.10111E+15": true, `"1,10111E+15"`: true, "1E+15": true,
		"11 first": false, "Ali-10": false, "10/11/21": false, "10/11/01": false,
	} {
		for _, kind := range []game.Kind{game.TacTix, game.Nim} {
			_, err := Parse(kind, text)
			if e, ok := errors.AsType[*Error](err); (ok && e.Code == Converted) != want {
				t.Errorf("%q in %v gives %v", text, kind, err)
			}
		}
	}
}
