package webtest

import (
	"encoding/base64"
	"encoding/json"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/klauspost/compress/s2"

	"github.com/tactix-game/tactix/tablebase/tbtest"
)

// Unpack returns each page and table in the packs of a take-home file, by its name.
func Unpack(t testing.TB, file *goquery.Selection) map[string]json.RawMessage {
	items := map[string]json.RawMessage{}
	for _, pack := range file.Find("#packs > p").EachIter() {
		packed := tbtest.Must(base64.StdEncoding.DecodeString(pack.Text()))
		tbtest.Check(t, json.Unmarshal(tbtest.Must(s2.Decode(nil, packed)), &items))
	}
	return items
}
