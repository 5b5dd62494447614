package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// A rowReader finds the position in each row of a list or of a table.
type rowReader struct {
	kind   game.Kind
	rows   *typed.Cutter
	header header // of no width, until there is one
	count  int    // of the rows so far
	listed bool   // a row had a list's number
	titled bool   // the last row was a header, or words with no position
}

// A header is the row that names a table's columns.
type header struct {
	separator     rune
	column, width int
}

// A rowError is a fault in a row. It counts as unclear notation.
type rowError string

func (e rowError) Error() string { return string(e) }
func (rowError) Unwrap() error   { return &notation.Error{Code: notation.Unclear} }

const askForHeader = `begin a table with a header, and name the column of positions "position"`

var (
	// separatorHint is a line that tells Excel how to split the others.
	separatorHint = regexp.MustCompile(`^"?sep=."?$`)
	// columnName is what heads the column of positions, in English or Persian.
	columnName = regexp.MustCompile(`(?i)^[\s\pZ\p{Cf}']*(positions?|وضع[یي]ت(.?ها)?)[\s\pZ\p{Cf}']*$`)
)

func newRowReader(kind game.Kind, source io.Reader) *rowReader {
	r := &rowReader{kind: kind}
	r.rows = typed.NewCutter(source, r.isRow)
	return r
}

// next returns the next row's position, and the line that the row begins on.
func (r *rowReader) next() (p game.Position, line int, err error) {
	for {
		row, err := r.rows.Next()
		switch {
		case errors.Is(err, typed.ErrOpenQuote):
			err = rowError(err.Error())
		case err != nil:
			return p, row.First, err
		case isBlank(row.Text), row.First == 1 && separatorHint.MatchString(row.Text),
			r.titled && typed.IsUnderline(row.Text), r.readHeader(row.Text):
			continue
		case r.header.width > 1:
			p, err = r.readTableRow(row.Text)
		default:
			p, err = r.readBareRow(row.Text)
		}
		r.titled = err != nil && typed.HasWord(row.Text)
		r.count++
		return p, row.First, err
	}
}

// isBlank reports whether every cell is empty. A lone quote is a ditto mark, and so is not.
func isBlank(text string) bool {
	return strings.TrimSpace(strings.Trim(strings.ReplaceAll(text, `""`, ""), " "+typed.Separators)) == ""
}

// readHeader takes the row for the header, if it is one. It may follow a title, or begin a second table.
func (r *rowReader) readHeader(text string) bool {
	var best header
	for _, separator := range typed.Separators {
		cells := typed.Cells(text, separator)
		if column := slices.IndexFunc(cells, columnName.MatchString); column >= 0 && len(cells) > best.width {
			best = header{separator, column, len(cells)}
		}
	}
	if best.width == 0 {
		return false
	}
	if r.header.width > 0 {
		if _, err := r.readTableRow(text); err == nil {
			return false
		}
	}
	r.header, r.titled, r.rows.Separators = best, true, typed.Separators
	if best.width > 1 {
		r.rows.Separators = string(best.separator)
	}
	return true
}

func (r *rowReader) readTableRow(text string) (game.Position, error) {
	h := r.header
	switch cells := typed.Cells(text, h.separator); {
	case len(text) > notation.MaxLen:
		return game.Position{}, &notation.Error{Code: notation.TooLong}
	case len(cells) > h.width && !isBlank(strings.Join(cells[h.width:], "")):
		// Heaps without their quotes, say: the first heap alone would be another position.
		const advice = "the row has %d cells and the header %d: put quotes around a cell with %q in it"
		return game.Position{}, rowError(fmt.Sprintf(advice, len(cells), h.width, h.separator))
	case len(cells) <= h.column:
		return game.Position{}, &notation.Error{Code: notation.Empty}
	default:
		return notation.Parse(r.kind, cells[h.column])
	}
}

// readBareRow reads a row with no columns to go by, whose separators may be a part of its position.
func (r *rowReader) readBareRow(text string) (game.Position, error) {
	p, err := notation.Parse(r.kind, text)
	item, number := typed.CutListNumber(text)
	if number > 0 && (err != nil || r.listed || number == 1 && item == "") {
		if r.listed = true; item == "" {
			return p, rowError("this may be a list's number: put its position on the same line")
		}
		return r.readBareRow(item)
	}
	for _, separator := range typed.Separators {
		cells := slices.DeleteFunc(typed.Cells(text, separator), isBlank)
		if len(cells) < 2 {
			continue
		}
		var whole []game.Position
		for _, cell := range cells {
			if inCell, cellErr := notation.Parse(r.kind, cell); cellErr == nil && isWhole(inCell) {
				whole = append(whole, inCell)
			} else if err != nil && isConverted(cellErr) {
				err = cellErr
			}
		}
		switch {
		case len(whole) == 0, err == nil && strings.Contains(text, "/"): // as in 1,1/0,1, or a link
		case len(whole) == 1 && err != nil && hasName(text):
			return whole[0], nil
		default:
			return p, rowError("this row may be one position or several cells: " + askForHeader)
		}
	}
	if err != nil && r.count == 0 && r.header.width == 0 && typed.HasWord(text) && !isConverted(err) {
		err = fmt.Errorf("%w. If the row has several cells, %s", err, askForHeader)
	}
	return p, err
}

// hasName reports whether a row has a word, initials that would make one, or a name that is not in UTF-8.
func hasName(text string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return typed.HasWord(strings.Join(words, "")) || strings.ContainsRune(text, unicode.ReplacementChar)
}

// isWhole reports whether a cell's position has several rows or heaps, and so is no count and no part of another.
func isWhole(p game.Position) bool {
	if p.Kind() != game.TacTix {
		return len(p.Heaps()) > 1
	}
	rows, _ := p.Size()
	return rows > 1
}

func isConverted(err error) bool {
	e, ok := errors.AsType[*notation.Error](err)
	return ok && e.Code == notation.Converted
}

// isRow reports whether the cells have a position where a row has its own.
func (r *rowReader) isRow(cells []string) bool {
	for i, cell := range cells {
		if p, err := notation.Parse(r.kind, cell); err == nil && isWhole(p) && (r.header.width <= 1 || i == r.header.column) {
			return true
		}
	}
	return false
}
