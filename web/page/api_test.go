package page_test

import (
	"encoding/json"
	"strings"
	"testing"

	. "github.com/tactix-game/tactix/tablebase/tbtest"
	. "github.com/tactix-game/tactix/web/webtest"
)

func TestAPISaysWhy(t *testing.T) {
	s := NewSite(t)
	for query, why := range map[string]string{
		"pos=111/011":         `{"move":"a1","position":"011/011","reason":"copycat","groups":[{"position":"011/011","heaps":[2,2]}]}`,
		"pos=101&rule=normal": `{"move":null,"position":"101","reason":"lone","groups":[{"position":"100","heaps":[1]},{"position":"001","heaps":[1]}]}`,
		"pos=11&rule=normal":  `{"move":"a1-b1","position":"00","reason":"lone","groups":[]}`,
		"pos=4x4": `{"move":null,"position":"1111/1111/1111/1111","reason":"copycat",` +
			`"groups":[{"position":"1111/1111/1111/1111","heaps":null}]}`,
		"pos=0110/1001/1101/1110": `{"move":null,"position":"0110/1001/1101/1110","reason":"picture","groups":[` +
			`{"position":"0110/0000/0000/0000","heaps":[2]},{"position":"0000/1000/1100/1110","heaps":null},{"position":"0000/0001/0001/0000","heaps":[2]}]}`,
		"pos=1110/1100/0001": `{"move":null,"position":"1110/1100/0001","reason":"table",` +
			`"groups":[{"position":"1110/1100/0000","heaps":null},{"position":"0000/0000/0001","heaps":[1]}]}`,
		"pos=00":             `null`,
		"pos=1,2&game=nim":   `null`,
		"pos=3,5&game=queen": `null`,
	} {
		path := "/api/v1/lookup?" + query
		plain := s.Get(path).Want(200).Body
		want := strings.TrimSuffix(plain, "}\n") + `,"why":` + why + "}\n"
		got := s.Get(path + "&why=1").Want(200).Body
		if got != want || !json.Valid([]byte(got)) {
			t.Errorf("%s&why=1 gives\n%s\nwant\n%s", path, got, want)
		}
		if strings.Contains(plain, "why") || s.Get(path+"&why=0").Body != plain || s.Get(path+"&why=").Body != plain {
			t.Errorf("%s: want one answer, with no reason, whether why is absent, 0 or empty", path)
		}
	}
}

func TestAPIRefusesABadWhy(t *testing.T) {
	s := NewSite(t)
	for _, value := range []string{"2", "-1", "01", "true"} {
		body := s.Get("/api/v1/lookup?pos=11&why=" + value).Want(400).Body
		if !strings.Contains(body, `"code":"bad_parameter"`) {
			t.Errorf("why=%s gives %s, want bad_parameter", value, body)
		}
	}
}

func TestAPIErrors(t *testing.T) {
	s := NewSite(t)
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
		p := s.Get("/api/v1/" + query).Want(want.status)
		var got struct {
			Error struct{ Code, Message string }
		}
		Check(t, json.Unmarshal([]byte(p.Body), &got))
		if got.Error.Code != want.code || !strings.Contains(got.Error.Message, want.message) {
			t.Errorf("%s: %s", query, p.Body)
		}
		Equal(t, p.Header.Get("Access-Control-Allow-Origin"), "*")
	}
}

func TestHypothesisAPI(t *testing.T) {
	s := NewSite(t)
	for query, want := range map[string]string{
		"if=isolated&if=pieces:even&then=win": `{"matching":617,"failing":0,"counterexamples":[]}`,
		"then=win&size=2x2":                   `{"matching":15,"failing":5,"counterexamples":["10/00","11/11"]}`,
		"then=win&size=5x5":                   `"code":"bad_parameter"`,
		"then=win&size=11":                    `"code":"bad_parameter"`,
		"if=isolated":                         `"code":"bad_parameter"`,
		"if=pieces&then=win":                  `"code":"bad_condition"`,
	} {
		if body := s.Get("/api/v1/hypothesis?" + query).Body; !strings.Contains(body, want) {
			t.Errorf("%s: %s", query, body)
		}
	}
}

func TestAPIAddsTheCasesToTheReason(t *testing.T) {
	s := NewSite(t)
	const path = "/api/v1/lookup?pos=101/010"
	const cases = `,"cases":[{"move":"a1","answer":"c1","position":"000/010","reason":"lone"}]}}`
	why := s.Get(path + "&why=1&cases=0").Want(200).Body
	if got, want := s.Get(path+"&cases=1").Want(200).Body, strings.TrimSuffix(why, "}}\n")+cases+"\n"; got != want {
		t.Errorf("cases=1 gives\n%s\nwant\n%s", got, want)
	}
	s.Get(path + "&cases=yes").Want(400)
}
