package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/tactix-game/tactix/tablebase/typed"
)

// Word processors turn three gaps into an ellipsis.
var sequences = strings.NewReplacer("\r\n", "\n", "…", "...")

func isNoText(r rune) bool { return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r) }

// fold gives each digit, space, line end, quote and separator one spelling,
// and drops what cannot be seen.
func fold(text string) string {
	return strings.Map(foldRune, sequences.Replace(width.Fold.String(text)))
}

func foldRune(r rune) rune {
	switch r {
	case '\'', '`', '‘', '’', '“', '”', '„', '«', '»':
		return '"'
	case '\u060c', '\u066c': // Arabic comma and thousands separator
		return ','
	case '\u061b': // Arabic semicolon
		return ';'
	case '\u2010', '\u2011', '\u2013', '\u2212': // not the em dash, which may stand for two gaps
		return '-'
	}
	switch {
	case typed.IsLineEnd(r):
		return '\n'
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Mn):
		return -1
	}
	return typed.PlainDigit(r)
}
