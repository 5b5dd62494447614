package typed

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lastCharacter matches one at the end of a link, as itself or as escaped UTF-8.
var lastCharacter = regexp.MustCompile(`(?i)(%[c-f][0-9a-f](%[89ab][0-9a-f])+|%[0-7][0-9a-f]|.)$`)

// Unstuck returns a link without each in turn of the signs that a sentence may have left
// stuck to its end, such as ")." or "،". Some are also notation, so the caller takes the first that it can read.
func Unstuck(link string) (shorter []string) {
	const most, longest = 5, len("%F0%9F%99%82")
	for len(shorter) < most {
		end := lastCharacter.FindString(link[max(0, len(link)-longest):])
		text, _ := url.PathUnescape(end) // at worst empty
		r, _ := utf8.DecodeRuneInString(text)
		if text == "" || strings.Contains("/=&", text) ||
			!unicode.In(r, unicode.P, unicode.S, unicode.Z, unicode.Cf, unicode.Mn) {
			break
		}
		link = link[:len(link)-len(end)]
		shorter = append(shorter, link)
	}
	return shorter
}
