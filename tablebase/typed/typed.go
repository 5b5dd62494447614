// Package typed knows a few things about text as people type it, for all that reads
// some: its bytes, its lines, rows and cells, what is a word, and digits of any script.
// It is not for import.
package typed

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder turns a file's bytes into text. Bytes that are none become U+FFFD.
func Decoder() transform.Transformer { return utf.BOMOverride(utf.UTF8.NewDecoder()) }

// lineEnds are the characters that end a line. A CR and an LF together end just one.
const lineEnds = "\n\r\v\f\u0085\u2028\u2029"

// IsLineEnd reports whether r ends a line.
func IsLineEnd(r rune) bool { return strings.ContainsRune(lineEnds, r) }

// PlainDigit returns a digit of any script as one from 0 to 9, and anything else as it is.
func PlainDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	zero := r // Unicode keeps digits in runs from 0 to 9, some of them back to back
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}

// HasWord reports whether a word in the text has three letters besides x and o,
// which stand for pieces. Fewer could be slips of the finger in a row of a board.
func HasWord(text string) bool {
	letters := 0
	for _, r := range text {
		if !unicode.IsLetter(r) {
			letters = 0
		} else if !strings.ContainsRune("xXoO", r) {
			letters++
		}
		if letters == 3 {
			return true
		}
	}
	return false
}

var listNumber = regexp.MustCompile(`^[\s\pZ\p{Cf}]*\(?(\p{Nd}{1,3})(\)|[.:–-]([\s\pZ]|$))[\s\pZ]*`)

// CutListNumber parts a line from the number that a list gives it, such as "2." or "۳)". With none, the number is 0.
func CutListNumber(line string) (item string, number int) {
	m := listNumber.FindStringSubmatch(line)
	if m == nil {
		return line, 0
	}
	number, _ = strconv.Atoi(strings.Map(PlainDigit, m[1])) // at most three digits
	return line[len(m[0]):], number
}
