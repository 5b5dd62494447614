package page_test

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestLookupPageAndAPIAgree(t *testing.T) {
	s := NewSite(t)
	for _, query := range []string{"pos=110/010", "pos=4x4", "pos=3x3&rule=normal", "game=nim&pos=3,4,5", "game=queen&pos=1,2,3,4&rule=misere"} {
		var api struct {
			Result    string
			MovesLeft int `json:"moves_left"`
			Moves     []struct{ Move, Result string }
		}
		Check(t, json.Unmarshal([]byte(s.Get("/api/v1/lookup?"+query).Want(200).Body), &api))
		var moves, results []string
		for _, m := range api.Moves {
			moves, results = append(moves, m.Move), append(results, m.Result)
		}
		p := s.Get("/en/lookup?" + query).Want(200)
		Equal(t, p.Attrs(".turn strong", "data-result"), api.Result)
		Equal(t, p.Text(".moves code"), strings.Join(moves, ""))
		Equal(t, p.Attrs(".moves small", "data-result"), strings.Join(results, " "))
		const losing = `.moves [data-result="loss"]`
		Equal(t, p.Find("details:not([open]) "+losing).Length(), p.Find(losing).Length())
		p.Has(api.MovesLeft, ".history li")
	}
}

func TestLookupLeadsOn(t *testing.T) {
	s := NewSite(t)
	p := s.Get("/en/lookup?pos=110/010")
	p.Want(200, ".turn", "The player to move wins", ".side", "2 more moves, counting both players")
	Equal(t, p.Attrs(".share input", "value"), s.URL+"/en/lookup?pos=110/010")
	for selector, want := range map[string]string{
		".moves a":             "/en/lookup?pos=000/010",
		Link("Fill"):           "/en/lookup?pos=111/111&undo=110/010",
		Link("Clear"):          "/en/lookup?pos=000/000&undo=110/010",
		Link("Turn"):           "/en/lookup?pos=01/11/00",
		Link("Flip"):           "/en/lookup?pos=011/010",
		Link("piece wins"):     "/en/lookup?pos=110/010&rule=normal",
		Link("Play from here"): "/en/play?pos=110/010&opponent=expert",
	} {
		Equal(t, p.Click(selector).Want(200).Address(), want)
	}
	p.Click(Link("Clear")).Want(200, ".turn", "Game over")
}

func TestLookupEditor(t *testing.T) {
	s := NewSite(t)
	tap := func(query, square string) string {
		toggled := s.Get("/en/lookup?"+query).Submit("[name=toggle]", url.Values{"toggle": {square}})
		return toggled.Want(200).Request.URL.RawQuery
	}
	Equal(t, tap("pos=10/01", "b1"), "pos=11/01")
	Equal(t, tap("pos=10/00&rule=normal", "a1"), "pos=00/00&rule=normal")

	choose := func(query string, changes url.Values) string {
		return s.Get("/en/lookup?"+query).Submit(".menus select", changes).Want(200).Request.URL.RawQuery
	}
	Equal(t, choose("pos=10/01&rule=normal", url.Values{"cols": {"3"}}), "pos=100/010&rule=normal")
	Equal(t, choose("pos=11/11", url.Values{"rows": {"3"}}), "pos=11/11/11")
	Equal(t, choose("game=nim&pos=3,5", url.Values{"heap3": {"15"}}), "pos=3,5,15&game=nim")

	for query, want := range map[string]string{"&square=b1": "pos=01/00", "": "pos=00/00", "&square=a1&cols=3": "pos=100/000"} {
		Equal(t, s.Get("/en/lookup?pos=10/01&do=edit"+query).Want(200).Request.URL.RawQuery, want)
	}
}

func TestLookupReadsWhatIsTyped(t *testing.T) {
	shown := NewSite(t).Get("/fa/lookup?pos=10/01")
	Equal(t, shown.Submit("textarea", url.Values{"pos": {"۱۱۰\r\n۰۱۰"}}).Address(), "/fa/lookup?pos=110/010")

	const typed = "11</textarea>/0"
	p := shown.Submit("textarea", url.Values{"pos": {typed}}).Want(400, "[open] .problem", "textarea> در سطر ۲")
	Equal(t, p.Find("textarea").Text(), typed)
	Equal(t, p.Attrs(".table .p", "value"), "a1 b2")
	p.Has(0, "[data-result]")
}
