package web_test

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAPISaysWhy(t *testing.T) {
	s := newSite(t)
	for query, why := range map[string]string{
		"pos=111/011":         `{"move":"a1","position":"011/011","reason":"heaps","groups":[{"position":"011/011","heaps":[2,2]}]}`,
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
		plain := s.get(path).want(200).body
		want := strings.TrimSuffix(plain, "}\n") + `,"why":` + why + "}\n"
		got := s.get(path + "&why=1").want(200).body
		if got != want || !json.Valid([]byte(got)) {
			t.Errorf("%s&why=1 gives\n%s\nwant\n%s", path, got, want)
		}
		if strings.Contains(plain, "why") || s.get(path+"&why=0").body != plain || s.get(path+"&why=").body != plain {
			t.Errorf("%s: want one answer, with no reason, whether why is absent, 0 or empty", path)
		}
	}
}

func TestAPIRefusesABadWhy(t *testing.T) {
	s := newSite(t)
	for _, value := range []string{"2", "-1", "01", "true"} {
		body := s.get("/api/v1/lookup?pos=11&why=" + value).want(400).body
		if !strings.Contains(body, `"code":"bad_parameter"`) {
			t.Errorf("why=%s gives %s, want bad_parameter", value, body)
		}
	}
}
