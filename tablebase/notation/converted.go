package notation

import (
	"regexp"
	"strings"
)

const (
	month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ژانویه|اکتبر|نوامبر)\pL*\.?`
	year  = `(14|19|20)\d\d` // 14 for the Persian calendar
)

// converted matches what a spreadsheet makes of a position: of 10/11 a date, and of 16 squares a rounded number.
var converted = regexp.MustCompile(`(?i)^(` + strings.Join([]string{
	`\d\d?[ ./-]+` + month + `([ ./-]+\d+)?`,
	month + `[ ./-]+\d+(, \d+)?`,
	`(\d\d?[./-]\d\d?[./-]` + year + `|` + year + `[./-]\d\d?[./-]\d\d?)([ T][\d:]+( [AP]M)?)?`,
	`\d([.,/\x{066b}]\d+)?E\+\d+`,
}, "|") + `)$`)

// blameSpreadsheet gives the true cause of a refusal, if the text is a cell that a spreadsheet has changed.
func blameSpreadsheet(text string, err error) error {
	if cell := strings.Trim(text, padding+"\n"); converted.MatchString(cell) {
		return &Error{Code: Converted, Text: excerpt(cell)}
	}
	return err
}
