package main

import (
	"encoding/csv"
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

const cellSeparators = "\t;,"

// A rowReader finds the position in each row of a list or of a table.
type rowReader struct {
	kind   game.Kind
	lines  *lineReader
	header *header // nil until there is one
	count  int     // of the rows so far
	listed bool    // a row had a list's number
}

// A header is the row that names a table's columns.
type header struct {
	separator     rune
	column, width int
}

// separatorHint is a line that tells Excel how to split the others.
var separatorHint = regexp.MustCompile(`^"?sep=."?$`)

func newRowReader(kind game.Kind, source io.Reader) *rowReader {
	return &rowReader{kind: kind, lines: newLineReader(source)}
}

// next returns the next row's position, and the line that the row begins on.
func (r *rowReader) next() (p game.Position, line int, err error) {
	for {
		text, err := r.lines.next()
		line = r.lines.number
		if err != nil {
			return p, line, err
		}
		if isBlank(text) || line == 1 && separatorHint.MatchString(text) {
			continue
		}
		// A header may also follow a title, or begin a second table.
		if h := readHeader(text); h != nil && !r.holdsPosition(text) {
			r.header = h
			continue
		}
		if r.header == nil || r.header.width == 1 {
			p, err = r.readBareRow(text)
		} else {
			p, err = r.readTableRow(text)
		}
		if r.count++; r.count == 1 && r.header == nil && err != nil && typed.HasWord(text) {
			err = fmt.Errorf(`%w. If this line is a header, name the column of positions "position"`, err)
		}
		return p, line, err
	}
}

// holdsPosition reports whether a line is a row of the present table, whatever its other cells say.
func (r *rowReader) holdsPosition(text string) bool {
	if r.header == nil {
		return false
	}
	cells, _ := splitCells(text, r.header.separator)
	_, err := notation.Parse(r.kind, cells[min(r.header.column, len(cells)-1)])
	return err == nil
}

// isBlank reports whether every cell is empty. A lone quote is a ditto mark, and so is not.
func isBlank(text string) bool {
	return strings.TrimSpace(strings.Trim(strings.ReplaceAll(text, `""`, ""), " "+cellSeparators)) == ""
}

// columnName is what heads the column of positions, in English or Persian.
var columnName = regexp.MustCompile(`(?i)^[\s\pZ\p{Cf}']*(positions?|وضع[یي]ت(.?ها)?)[\s\pZ\p{Cf}']*$`)

func readHeader(text string) (best *header) {
	for _, separator := range cellSeparators {
		cells, _ := splitCells(text, separator)
		column := slices.IndexFunc(cells, columnName.MatchString)
		if column >= 0 && (best == nil || len(cells) > best.width) {
			best = &header{separator, column, len(cells)}
		}
	}
	return best
}

func (r *rowReader) readTableRow(text string) (game.Position, error) {
	h := r.header
	cells, open := splitCells(text, h.separator)
	if open {
		var err error
		if cells, err = r.readOn(text); err != nil {
			return game.Position{}, err
		}
	}
	switch {
	case len(text) > notation.MaxLen:
		return game.Position{}, &notation.Error{Code: notation.TooLong}
	case len(cells) > h.width && !isBlank(strings.Join(cells[h.width:], "")):
		// Heaps without their quotes, say: the first heap alone would be another position.
		const advice = "the row has %d cells and the header %d: put quotes around a cell with %q in it"
		return game.Position{}, rowError(fmt.Sprintf(advice, len(cells), h.width, h.separator))
	case len(cells) <= h.column:
		return game.Position{}, &notation.Error{Code: notation.Empty}
	}
	return notation.Parse(r.kind, cells[h.column])
}

// readOn reads a row whose quoted cell holds a line break. It reads strictly, since a stray
// quote would swallow the rows after it. If there is one, those lines are given back.
func (r *rowReader) readOn(text string) ([]string, error) {
	var taken []string
	for strings.Count(text, `"`)%2 == 1 && len(text) <= notation.MaxLen {
		line, err := r.lines.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		taken, text = append(taken, line), text+"\n"+line
	}
	cells, err := csvReader(text, r.header.separator).Read()
	if err != nil || slices.ContainsFunc(cells, r.hidesRow) {
		r.lines.giveBack(taken)
		return nil, rowError("a quote is never closed")
	}
	return cells, nil
}

// hidesRow reports whether one of a cell's lines reads as a row of the table, with a position in its column.
func (r *rowReader) hidesRow(cell string) bool {
	return strings.Contains(cell, "\n") && slices.ContainsFunc(strings.Split(cell, "\n"), func(line string) bool {
		cells, _ := splitCells(line, r.header.separator)
		return len(cells) > max(r.header.column, 1) && !mayBePart.MatchString(cells[r.header.column]) &&
			r.holdsPosition(line)
	})
}

// A rowError is a fault in a table's row. It counts as unclear notation.
type rowError string

func (e rowError) Error() string { return string(e) }
func (rowError) Unwrap() error   { return &notation.Error{Code: notation.Unclear} }

// mayBePart matches a cell that may be a count, one heap or one square, or a link cut at its comma.
var mayBePart = regexp.MustCompile(`^\s*(.|\pN+(\.\pN*)?|.*=[^,/]*)\s*$`)

// someSquares matches a cell that may hold a row of a board, whatever else is in it.
var someSquares = regexp.MustCompile(`[01۰۱]{2}|[xX][xX.\x{fffd}]|[.\x{fffd}][xX]`)

// readBareRow reads a row that has no header to go by. Separators can be a part
// of a position, so it is taken for cells only if it is none, and has a word.
func (r *rowReader) readBareRow(text string) (game.Position, error) {
	p, err := notation.Parse(r.kind, text)
	if item, number := typed.CutListNumber(text); number > 0 && item != "" && (err != nil || r.listed) {
		r.listed = true
		return r.readBareRow(item)
	}
	// Initials in several cells make a word too, and so does a name that is not in UTF-8.
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if err == nil || !typed.HasWord(strings.Join(words, "")) && !strings.ContainsRune(text, unicode.ReplacementChar) {
		return p, err
	}
	for _, separator := range cellSeparators {
		cells, _ := splitCells(text, separator)
		if found, ok := r.onlyPosition(cells); ok {
			return found, nil
		}
	}
	return p, err
}

// onlyPosition returns the position among a row's cells, if there is just one and no other cell may be the rest of it.
func (r *rowReader) onlyPosition(cells []string) (p game.Position, ok bool) {
	found, mayGoOn := 0, false
	for _, cell := range cells {
		if inCell, err := notation.Parse(r.kind, cell); err == nil && !mayBePart.MatchString(cell) {
			p, found = inCell, found+1
		} else if someSquares.MatchString(cell) {
			mayGoOn = true
		}
	}
	rows, _ := p.Size()
	return p, found == 1 && (r.kind != game.TacTix || rows > 1 || !mayGoOn)
}

var spaceAfterQuote = regexp.MustCompile(`" +([\t;,]|$)`)

func csvReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(spaceAfterQuote.ReplaceAllString(text, `"$1`) + "\n"))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t' // it would trim an empty cell away
	return reader
}

// splitCells splits a row as CSV, and reports whether it ends inside quotes. Quotes that each
// fill a cell are ditto marks.
func splitCells(text string, separator rune) (cells []string, open bool) {
	cells = strings.Split(text, string(separator))
	isQuoted := func(cell string) bool { return strings.Contains(cell, `"`) && strings.TrimSpace(cell) != `"` }
	if !slices.ContainsFunc(cells, isQuoted) {
		return cells, false
	}
	reader := csvReader(text, separator)
	reader.LazyQuotes = true
	cells, err := reader.Read()
	if err != nil {
		return []string{text}, false
	}
	return cells, strings.HasSuffix(cells[len(cells)-1], "\n") && strings.Count(text, `"`)%2 == 1
}
