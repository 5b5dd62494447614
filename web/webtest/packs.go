package webtest

import (
	"encoding/base64"

	"github.com/PuerkitoBio/goquery"
	"github.com/klauspost/compress/s2"

	"github.com/tactix-game/tactix/tablebase/tbtest"
)

// Packs returns the JSON of each pack in a take-home file, by its name.
func Packs(file *goquery.Selection) map[string]string {
	packs := map[string]string{}
	for _, pack := range file.Find("#packs > p").EachIter() {
		packed := tbtest.Must(base64.StdEncoding.DecodeString(pack.Text()))
		packs[pack.AttrOr("id", "")] = string(tbtest.Must(s2.Decode(nil, packed)))
	}
	return packs
}
