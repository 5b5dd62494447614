package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

// decode turns a file's bytes into UTF-8, and reports whether they were text.
func decode(raw string) (string, bool) {
	if isText(raw) {
		return raw, true
	}
	text, err := encodingOf(raw).NewDecoder().String(raw)
	return text, err == nil && isText(text)
}

func isText(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool {
		return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r)
	})
}

// encodingOf tells the encoding of bytes that are not text in UTF-8.
func encodingOf(raw string) encoding.Encoding {
	// In UTF-16 every other byte names a block: Latin, Arabic or the circles.
	var blocks [2]int
	for i, b := range []byte(raw) {
		if b == 0x00 || b == 0x06 || b == 0x25 {
			blocks[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), strings.HasPrefix(raw, "\xfe\xff"), 4*blocks[0] > len(raw):
		return utf.UTF16(utf.BigEndian, utf.UseBOM) // a byte order mark overrules the order
	case 4*blocks[1] > len(raw):
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case utf8.ValidString(raw):
		return utf.UTF8
	}
	// "ANSI" on Persian Windows. The Western code page has the same marks,
	// quotes and spaces, and its other letters can only be part of a title.
	return charmap.Windows1256
}

// Word processors turn three gaps into an ellipsis.
var sequences = strings.NewReplacer("\r\n", "\n", "…", "...")

// fold gives each digit, space, line end, quote and separator one spelling,
// and drops what cannot be seen.
func fold(text string) string {
	return strings.Map(foldRune, sequences.Replace(width.Fold.String(text)))
}

func foldRune(r rune) rune {
	switch r {
	case '\t', '\n':
		return r
	case '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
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
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Mn):
		return -1
	case unicode.IsDigit(r):
		// Unicode keeps digits in runs from 0 to 9, some of them back to back.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}
	return r
}
