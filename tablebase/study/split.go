package study

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// A Layout is what a teacher says of lines that stand one under another.
type Layout string

// The layouts.
const (
	Ask       Layout = "ask"       // refuse what can be read in two ways
	Positions Layout = "positions" // each line is a position
	Grids     Layout = "grids"     // each line is a row, and an empty row ends the board
)

// Texts that can be read in two ways.
var (
	ErrRowsOrPositions = errors.New("this line and the next may be rows of one board, or a position each")
	ErrEmptyRow        = errors.New("this empty row may be a row of gaps, or the space between two boards")
	ErrEmptyColumn     = errors.New("an empty column may be gaps, or the space between two boards")
)

var (
	padding     = regexp.MustCompile(`[\p{Zs}\p{Cf}"']`)
	cellEnd     = regexp.MustCompile(`[\t,;،؛]`)
	writtenGap  = regexp.MustCompile(`[0۰٠０._○·-]`)
	slashOrSize = regexp.MustCompile(`/|^[\s\pZ\p{Cf}"]*\p{Nd}+\pZ*[xX×*]\pZ*\p{Nd}+[\s\pZ\p{Cf}",;]*$`)
	pointedGrid = regexp.MustCompile(`^([1.]{2}\n)*[1.]{2}$`)
	someBoard   = regexp.MustCompile(`/|[01۰۱]{2}|\p{Nd} *[xX×*] *\p{Nd}`)
)

// A line is one line of a teacher's text, or one cell that holds a position.
type line struct {
	number int
	text   string
	cell   bool
	listed bool // it begins an item of a numbered list
}

func (l line) bare() string    { return padding.ReplaceAllString(l.text, "") }
func (l line) cells() []string { return cellEnd.Split(l.bare(), -1) }
func (l line) isBlank() bool   { return l.bare() == "" }
func (l line) isEmpty() bool   { return strings.Join(l.cells(), "") == "" }

// isCells reports whether the line is a spreadsheet's row, with a square in each cell.
func (l line) isCells() bool {
	cells := l.cells()
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return len([]rune(cell)) > 1 })
}

// isWhole reports whether the line is written as a board, and so cannot be a row of one.
func (l line) isWhole() bool {
	p, err := notation.Parse(game.TacTix, l.text)
	if e, ok := errors.AsType[*notation.Error](err); ok && (e.Code == notation.RaggedRow || e.Code == notation.Converted) {
		return true
	}
	rows, _ := p.Size()
	return l.cell || rows > 1 || slashOrSize.MatchString(l.text)
}

// isTitle reports whether the reader would pass over the line, and no board is lost with it.
func (l line) isTitle() bool {
	p, err := notation.Parse(game.TacTix, l.text+"\n1/1")
	return err == nil && p.String() == "1/1" && !l.isEmpty() && !someBoard.MatchString(l.text)
}

// A stack is lines that stand one under another. It has at least one.
type stack []line

func (s stack) first() int { return s[0].number }
func (s stack) last() int  { return s[len(s)-1].number }

func (s stack) text() string {
	texts := make([]string, len(s))
	for i, l := range s {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

// cutAt returns the stacks between the lines that end one.
func (s stack) cutAt(ends func(line) bool) (stacks []stack) {
	start := 0
	for i := range len(s) + 1 {
		if i < len(s) && !ends(s[i]) {
			continue
		}
		if i > start {
			stacks = append(stacks, s[start:i])
		}
		start = i + 1
	}
	return stacks
}

// splitText returns the lines of each position. There is always one.
func splitText(text string, layout Layout) (boards []stack, err error) {
	all, err := cutLines(text)
	if err != nil {
		return nil, err
	}
	all = all.withoutListNumbers()
	var blocks []stack
	for _, block := range all.cutAt(line.isBlank) {
		parts, err := block.withoutTitles().cutAtEmptyRows(layout)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, parts...)
	}
	for _, block := range blocks {
		stacks := block.cutAtWholeLines(layout)
		for _, s := range stacks {
			err := s.checkIsOneBoard(layout, s[0].listed || len(blocks) > 1 && len(stacks) == 1)
			if err != nil {
				return nil, &LineError{s.first(), err}
			}
			boards = append(boards, s)
		}
	}
	if boards == nil {
		return []stack{{{number: 1, text: text}}}, nil // for the reader to refuse
	}
	return boards, nil
}

// hasListNumber reports whether the line begins with a number that cannot be squares, as "11." can.
func (l line) hasListNumber() bool {
	_, number := typed.CutListNumber(l.text)
	if number == 0 {
		return false
	}
	_, err := notation.Parse(game.TacTix, l.text)
	return err != nil
}

// beginsWithOne reports whether a "1." on a line of its own numbers what follows. It could be a row as well,
// but only of a grid that is drawn like it.
func (s stack) beginsWithOne() bool {
	i := slices.IndexFunc(s, func(l line) bool { return !l.isEmpty() && !l.isTitle() })
	if i < 0 {
		return false
	}
	below := s[i+1:].cutAt(line.isEmpty)
	if item, number := typed.CutListNumber(s[i].text); number != 1 || item != "" || below == nil {
		return false
	}
	grid := below[0].cutAtWholeLines(Ask)[0]
	return s[i+1].isEmpty() || !pointedGrid.MatchString(strings.Map(typed.PlainDigit, line{text: grid.text()}.bare())) ||
		!strings.Contains(grid.text(), ".")
}

// withoutListNumbers marks the line on which each item of a numbered list begins, and takes off
// the numbers, with the indent that they give the item's other rows.
func (s stack) withoutListNumbers() (items stack) {
	if !slices.ContainsFunc(s, line.hasListNumber) && !s.beginsWithOne() {
		return s
	}
	last, indent, begins := 0, "", false
	for i, l := range s {
		item, number := typed.CutListNumber(l.text)
		if l.hasListNumber() || number == last+1 || number == 1 && s[max(i-1, 0)].isBlank() {
			indent = strings.Repeat(" ", len([]rune(l.text))-len([]rune(item)))
			last, begins, l.text = number, true, item
			if l.isBlank() {
				indent = ""
				continue
			}
		}
		l.text = strings.TrimPrefix(l.text, indent)
		l.listed, begins = begins, begins && l.isBlank()
		items = append(items, l)
	}
	return items
}

func (s stack) withoutTitles() stack {
	for len(s) > 0 && s[0].isTitle() {
		if s = s[1:]; s.beginsWithUnderline() {
			s = s[1:]
		}
	}
	return s
}

// beginsWithUnderline reports whether the top line is dashes that are no row of the board below.
func (s stack) beginsWithUnderline() bool {
	if len(s) == 0 || !typed.IsUnderline(s[0].text) {
		return false
	}
	_, err := notation.Parse(game.TacTix, s[:min(2, len(s))].text())
	return len(s) == 1 || err != nil || s[1].isWhole()
}

// cutAtEmptyRows parts the boards of a spreadsheet, where no line is quite blank.
func (s stack) cutAtEmptyRows(layout Layout) ([]stack, error) {
	parts := s.cutAt(line.isEmpty)
	gapsAreEmpty := !writtenGap.MatchString(s.text()) && !slices.ContainsFunc(s, func(l line) bool { return !l.isCells() })
	if !gapsAreEmpty || len(parts) == 0 || layout == Positions {
		return parts, nil
	}
	side := len(s[0].cells())
	isBetweenSquares := func(l line) bool { return (l.number-s.first())%(side+1) == side }
	areSquares := len(s) > game.MaxSide && (len(s)+1)%(side+1) <= 1 &&
		!slices.ContainsFunc(s, func(l line) bool { return isBetweenSquares(l) && !l.isEmpty() })
	switch {
	case areSquares:
		return s.cutAt(isBetweenSquares), nil
	case len(parts) == 1 && len(s) <= game.MaxSide:
		return []stack{s}, nil
	case len(parts) == 1 || layout == Grids:
		return parts, nil
	}
	return nil, &LineError{parts[0].last() + 1, ErrEmptyRow}
}

// cutAtWholeLines gives each line that is a position a stack of its own, and begins one at each item of a list.
func (s stack) cutAtWholeLines(layout Layout) (stacks []stack) {
	inGrid := false
	for _, l := range s {
		whole := layout == Positions || l.isWhole()
		if inGrid && !whole && !l.listed {
			stacks[len(stacks)-1] = append(stacks[len(stacks)-1], l)
		} else {
			stacks = append(stacks, stack{l})
		}
		inGrid = !whole
	}
	return stacks
}

// checkIsOneBoard refuses lines that may be several, unless a list's number or empty lines have set them apart.
func (s stack) checkIsOneBoard(layout Layout, setApart bool) error {
	if s.hasEmptyColumn() {
		return ErrEmptyColumn
	}
	if setApart || layout == Grids || !s.mayBePositions() {
		return nil
	}
	return ErrRowsOrPositions
}

// mayBePositions reports whether each of several lines would make a question by itself.
func (s stack) mayBePositions() bool {
	s = slices.DeleteFunc(slices.Clone(s), func(l line) bool { return typed.HasWord(l.text) })
	return len(s) > 1 && !slices.ContainsFunc(s, func(l line) bool {
		p, err := notation.Parse(game.TacTix, l.text)
		return err != nil || p.Empty() || l.isCells()
	})
}

// hasEmptyColumn reports whether a grid that writes its gaps out leaves an inner column empty.
func (s stack) hasEmptyColumn() bool {
	if s[0].cell || !writtenGap.MatchString(s.text()) {
		return false
	}
	var columns []string
	for _, l := range s {
		for i, cell := range l.cells() {
			if i == len(columns) {
				columns = append(columns, "")
			}
			columns[i] += cell
		}
	}
	return strings.Contains(strings.Trim(strings.Join(columns, "\t"), "\t"), "\t\t")
}
