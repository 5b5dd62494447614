package data

import (
	"strconv"
	"strings"
)

// Number returns a count in the language's digits, with its thousands grouped.
func (l *Language) Number(n int) string {
	if n < 0 {
		return "-" + l.Number(-n)
	}
	var text strings.Builder
	latin := strconv.Itoa(n)
	for i, digit := range latin {
		if i > 0 && (len(latin)-i)%3 == 0 {
			text.WriteString(l.thousands)
		}
		text.WriteString(l.digits[digit-'0'])
	}
	return text.String()
}
