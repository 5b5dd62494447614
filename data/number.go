package data

import (
	"errors"
	"strconv"
	"strings"
)

// numerals are how a language writes numbers.
type numerals struct {
	digits    []string
	thousands string
}

func (n *numerals) set(digits, thousands string) error {
	n.digits, n.thousands = strings.Split(digits, ""), thousands
	if len(n.digits) != 10 {
		return errors.New("language.digits is the ten digits, from zero to nine")
	}
	return nil
}

// Number returns a count in the language's digits, with its thousands grouped.
func (l *Language) Number(n int) string {
	if n < 0 {
		return "-" + l.Number(-n)
	}
	if n < len(l.numerals.digits) {
		return l.numerals.digits[n]
	}
	var text strings.Builder
	latin := strconv.Itoa(n)
	for i, digit := range latin {
		if i > 0 && (len(latin)-i)%3 == 0 {
			text.WriteString(l.numerals.thousands)
		}
		text.WriteString(l.numerals.digits[digit-'0'])
	}
	return text.String()
}
