package takehome

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"strings"

	"github.com/klauspost/compress/s2"
)

// pack returns the items as JSON objects, each a block of S2 in base64, which script/ui/file/packs.js reads.
// Pages that differ only in their query share a pack, since they share most of their markup.
func pack(items map[string]any) (map[string]string, error) {
	groups := map[string]map[string]any{}
	for name, item := range items {
		group, _, _ := strings.Cut(name, "?")
		if groups[group] == nil {
			groups[group] = map[string]any{}
		}
		groups[group][name] = item
	}
	packs := map[string]string{}
	for name, group := range groups {
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false) // most of it is markup
		if err := encoder.Encode(group); err != nil {
			return nil, err
		}
		packs[name] = base64.StdEncoding.EncodeToString(s2.EncodeBest(nil, text.Bytes()))
	}
	return packs, nil
}
