package templates

import (
	"iter"
	"net/url"
	"strings"
)

// A form is given a whole address. A browser drops the query of a form's action,
// so that part is sent as hidden fields.

func action(address string) string {
	rest, anchor, hasAnchor := strings.Cut(address, "#")
	path, _, _ := strings.Cut(rest, "?")
	if hasAnchor {
		return path + "#" + anchor
	}
	return path
}

func fields(address string) iter.Seq2[string, string] {
	rest, _, _ := strings.Cut(address, "#")
	_, query, _ := strings.Cut(rest, "?")
	return func(yield func(name, value string) bool) {
		for pair := range strings.SplitSeq(query, "&") {
			name, value, ok := strings.Cut(pair, "=")
			value, _ = url.QueryUnescape(value) // we escaped it
			if ok && !yield(name, value) {
				return
			}
		}
	}
}
