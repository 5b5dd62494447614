package typed

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

// Separators are what spreadsheets put between cells.
const Separators = "\t;,"

// ErrOpenQuote is for a line with a quote that begins a cell, and none that ends it.
var ErrOpenQuote = errors.New("a quote is never closed")

// A Row is a line, or the lines that its quoted cells run over.
type Row struct {
	Text        string
	First, Last int // its lines, from 1
}

// A Cutter cuts a text into rows, as a spreadsheet would. It holds only one at a time.
type Cutter struct {
	Separators string // that the text may have: all, until a header tells which
	isRow      func(cells []string) bool
	lines      *lineReader
}

// NewCutter returns a cutter of a file's bytes. Two stray quotes look like one cell,
// so it refuses a cell with a line that isRow takes for a row of its own.
func NewCutter(source io.Reader, isRow func(cells []string) bool) *Cutter {
	return &Cutter{Separators, isRow, newLineReader(source)}
}

// Next returns the next row, or [io.EOF]. After [ErrOpenQuote] it goes on with the line below.
func (c *Cutter) Next() (Row, error) {
	text, err := c.lines.next()
	row := Row{text, c.lines.number, c.lines.number}
	if err != nil || !strings.ContainsFunc(c.Separators, func(s rune) bool { return endsInQuotes(text, s) }) {
		return row, err
	}
	var taken []string
	for strings.Count(text, `"`)%2 == 1 && len(text) <= MaxLen {
		line, err := c.lines.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return row, err
		}
		taken, text = append(taken, line), text+"\n"+line
	}
	if !onlyDittos(text) && strings.ContainsFunc(c.Separators, func(s rune) bool { return c.isOneRow(text, s) }) {
		return Row{text, row.First, c.lines.number}, nil
	}
	c.lines.giveBack(taken)
	if onlyDittos(row.Text) {
		return row, nil
	}
	return row, ErrOpenQuote
}

// isOneRow reports whether the text is strict CSV, and hides no other row in a cell.
func (c *Cutter) isOneRow(text string, separator rune) bool {
	cells, err := readCSV(text, separator, false)
	isRow := func(line string) bool {
		cells := Cells(line, separator)
		return len(cells) > 1 && c.isRow(cells)
	}
	return err == nil && !slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Contains(cell, "\n") && slices.ContainsFunc(strings.Split(cell, "\n"), isRow)
	})
}

// Cells cuts a row's text into its cells, of which there is at least one.
func Cells(text string, separator rune) []string {
	if onlyDittos(text) {
		return strings.Split(text, string(separator))
	}
	cells, _ := readCSV(text, separator, true)
	return cells
}

func endsInQuotes(line string, separator rune) bool {
	if !strings.Contains(line, `"`) {
		return false
	}
	cells, _ := readCSV(line, separator, true)
	last := cells[len(cells)-1]
	// A cell such as "a" b runs on as well, though its quotes are paired.
	return strings.HasSuffix(last, "\n") && (strings.Count(line, `"`)%2 == 1 || !strings.Contains(last, `"`))
}

// onlyDittos reports whether each quote, if there are any, fills a cell and so is a ditto mark.
func onlyDittos(text string) bool {
	for cell := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(Separators+"\n", r) }) {
		if strings.Contains(cell, `"`) && strings.TrimSpace(cell) != `"` {
			return false
		}
	}
	return true
}

var spaceAfterQuote = regexp.MustCompile(`" +([\t;,]|$)`)

// readCSV reads a text that has a quote in it. If it is lazy, it cannot fail.
func readCSV(text string, separator rune, lazy bool) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(spaceAfterQuote.ReplaceAllString(text, `"$1`) + "\n"))
	reader.Comma, reader.LazyQuotes = separator, lazy
	reader.TrimLeadingSpace = separator != '\t' // it would trim an empty cell away
	return reader.Read()
}

var underline = regexp.MustCompile(`^[\s,;|:+]*-[\s,;|:+-]*$`)

// IsUnderline reports whether a line is dashes, such as PowerShell and Markdown put under a header.
func IsUnderline(line string) bool { return underline.MatchString(line) }
