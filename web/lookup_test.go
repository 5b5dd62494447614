package web_test

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
)

func TestLookupPageAndAPIAgree(t *testing.T) {
	s := newSite(t)
	for _, query := range []string{"pos=110/010", "pos=4x4", "pos=3x3&rule=normal", "game=nim&pos=3,4,5", "game=queen&pos=1,2,3,4&rule=misere"} {
		var api struct {
			Result    string
			MovesLeft int `json:"moves_left"`
			Moves     []struct{ Move, Result string }
		}
		Check(t, json.Unmarshal([]byte(s.get("/api/v1/lookup?"+query).want(200).body), &api))
		var moves, results []string
		for _, m := range api.Moves {
			moves, results = append(moves, m.Move), append(results, m.Result)
		}
		p := s.get("/en/lookup?" + query).want(200)
		equal(t, p.attrs(".turn strong", "data-result"), api.Result)
		equal(t, p.text(".moves code"), strings.Join(moves, ""))
		equal(t, p.attrs(".moves small", "data-result"), strings.Join(results, " "))
		equal(t, p.Find(`details:not([open]) .moves [data-result="loss"]`).Length(), p.Find(`.moves [data-result="loss"]`).Length())
		p.has(api.MovesLeft, ".history li")
	}
}

func TestLookupLeadsOn(t *testing.T) {
	s := newSite(t)
	p := s.get("/en/lookup?pos=110/010").want(200, ".turn", "The player to move wins", ".side", "2 more moves, counting both players")
	equal(t, p.attrs(".share input", "value"), s.URL+"/en/lookup?pos=110/010")
	for selector, want := range map[string]string{
		".moves a":             "/en/lookup?pos=000/010",
		link("Fill"):           "/en/lookup?pos=111/111",
		link("Clear"):          "/en/lookup?pos=000/000",
		link("Turn"):           "/en/lookup?pos=01/11/00",
		link("Flip"):           "/en/lookup?pos=011/010",
		link("piece wins"):     "/en/lookup?pos=110/010&rule=normal",
		link("Play from here"): "/en/play?pos=110/010&opponent=expert",
	} {
		equal(t, p.click(selector).want(200).address(), want)
	}
	p.click(link("Clear")).want(200, ".turn", "Game over")
}

func TestLookupEditor(t *testing.T) {
	s := newSite(t)
	tap := func(query, square string) string {
		return s.get("/en/lookup?"+query).submit("[name=toggle]", url.Values{"toggle": {square}}).want(200).Request.URL.RawQuery
	}
	equal(t, tap("pos=10/01", "b1"), "pos=11/01")
	equal(t, tap("pos=10/00&rule=normal", "a1"), "pos=00/00&rule=normal")

	choose := func(query string, changes url.Values) string {
		return s.get("/en/lookup?"+query).submit(".menus select", changes).want(200).Request.URL.RawQuery
	}
	equal(t, choose("pos=10/01&rule=normal", url.Values{"cols": {"3"}}), "pos=100/010&rule=normal")
	equal(t, choose("pos=11/11", url.Values{"rows": {"3"}}), "pos=11/11/11")
	equal(t, choose("game=nim&pos=3,5", url.Values{"heap3": {"15"}}), "pos=3,5,15&game=nim")

	for query, want := range map[string]string{"&square=b1": "pos=01/00", "": "pos=00/00", "&square=a1&cols=3": "pos=100/000"} {
		equal(t, s.get("/en/lookup?pos=10/01&do=edit"+query).want(200).Request.URL.RawQuery, want)
	}
}

func TestLookupReadsWhatIsTyped(t *testing.T) {
	shown := newSite(t).get("/fa/lookup?pos=10/01")
	equal(t, shown.submit("textarea", url.Values{"pos": {"۱۱۰\r\n۰۱۰"}}).address(), "/fa/lookup?pos=110/010")

	const typed = "11</textarea>/0"
	p := shown.submit("textarea", url.Values{"pos": {typed}}).want(400, "[open] .problem", "textarea> در سطر ۲")
	equal(t, p.Find("textarea").Text(), typed)
	equal(t, p.attrs(".table .p", "value"), "a1 b2")
	p.has(0, "[data-result]")
}

func TestAPIErrors(t *testing.T) {
	s := newSite(t)
	for query, want := range map[string]struct {
		status        int
		code, message string
	}{
		"lookup":                     {400, "empty", "no position"},
		"lookup?pos=11;1":            {400, "ragged_row", "row 2"},
		"lookup?pos=1&game=go":       {400, "bad_parameter", `"go"`},
		"lookup?pos=6x6":             {404, "table_missing", `"tactix generate --size 6x6"`},
		"lookup?pos=6x6&rule=normal": {404, "unsolved", "--size 6x6 --rule normal"},
		"nothing":                    {404, "not_found", "route"},
	} {
		p := s.get("/api/v1/" + query).want(want.status)
		var got struct {
			Error struct{ Code, Message string }
		}
		Check(t, json.Unmarshal([]byte(p.body), &got))
		if got.Error.Code != want.code || !strings.Contains(got.Error.Message, want.message) {
			t.Errorf("%s: %s", query, p.body)
		}
		equal(t, p.Header.Get("Access-Control-Allow-Origin"), "*")
	}
}
