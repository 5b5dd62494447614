package notation

import (
	"fmt"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
)

// A Code names the cause of an [Error].
type Code string

// The causes, each with the fields of [Error] that it sets.
const (
	Empty       Code = "empty"        // nothing was given
	TooLong     Code = "too_long"     // over MaxLen bytes
	RaggedRow   Code = "ragged_row"   // Row has Got squares, the others Want
	BadMark     Code = "bad_mark"     // the character Text in Row is neither piece nor gap
	MixedMarks  Code = "mixed_marks"  // x with o: either could be the piece
	BadCount    Code = "bad_count"    // Got unbroken squares make no board
	TooLarge    Code = "too_large"    // a board of Got rows and Want columns
	TooSmall    Code = "too_small"    // a board without rows or columns
	BadHeap     Code = "bad_heap"     // heap number Row is Text, no whole number from 0 to 15
	HeapCount   Code = "heap_count"   // Got heaps, where the game has from Want to 4
	BadLink     Code = "bad_link"     // a link that shows no position we can tell
	OtherGame   Code = "other_game"   // a link to the game Text
	BadMove     Code = "bad_move"     // Text is not written as a move
	BadSquare   Code = "bad_square"   // Text names no square
	BadEncoding Code = "bad_encoding" // bytes that are no text in UTF-8
	Unclear     Code = "unclear"      // Text in Row can be read in more than one way
	Converted   Code = "converted"    // Text is a date or a number that a spreadsheet made of a position
)

// Codes returns every [Code].
func Codes() []Code {
	return []Code{
		Empty, TooLong, RaggedRow, BadMark, MixedMarks, BadCount, TooLarge, TooSmall,
		BadHeap, HeapCount, BadLink, OtherGame, BadMove, BadSquare, BadEncoding, Unclear, Converted,
	}
}

// An Error says why a text was refused, and where.
type Error struct {
	Code      Code
	Row       int    // the row or heap, from 1; titles and blank lines do not count
	Text      string // the part at fault, cut short
	Got, Want int
}

// Error returns the cause and the place in English.
func (e *Error) Error() string {
	switch e.Code {
	case Empty:
		return "no position was given"
	case TooLong:
		return fmt.Sprintf("the text is longer than %d bytes", MaxLen)
	case RaggedRow:
		return fmt.Sprintf("row %d has a length of %d, where %d was expected", e.Row, e.Got, e.Want)
	case BadMark:
		return fmt.Sprintf("%q in row %d is neither a piece nor a gap: write 1 for a piece and 0 for a gap", e.Text, e.Row)
	case MixedMarks:
		return "the board has both x and o, and either could be the piece: write 1 for a piece and 0 for a gap"
	case BadCount:
		return fmt.Sprintf("%d squares make no board: put / between the rows", e.Got)
	case TooLarge:
		return fmt.Sprintf("the board is %d×%d, and the largest is %d×%[3]d", e.Got, e.Want, game.MaxSide)
	case TooSmall:
		return "a board needs at least one row and one column"
	case BadHeap:
		return fmt.Sprintf("heap %d is %q, not a whole number from 0 to %d", e.Row, e.Text, game.MaxHeap)
	case HeapCount:
		return fmt.Sprintf("this game has %d to %d heaps, not %d", e.Want, game.MaxHeaps, e.Got)
	case BadLink:
		return "the link does not tell a position: copy the address of a game or a lookup"
	case OtherGame:
		return fmt.Sprintf("the link belongs to another game, %s", e.Text)
	case BadMove:
		return fmt.Sprintf("%q is not a move: write b2 or a1-c1 on a board, or a number for each heap, as in 0,2", e.Text)
	case BadSquare:
		return fmt.Sprintf("%q is not a square: write a letter and a number, from a1 to f6", e.Text)
	case BadEncoding:
		return "this is not plain text in UTF-8: save the file as UTF-8 (in Excel, as \"CSV UTF-8\")"
	case Unclear:
		return fmt.Sprintf("%q in row %d is unclear: give one position, written like 110/011 or 3,5", e.Text, e.Row)
	case Converted:
		return fmt.Sprintf("%q is a date or a number that a spreadsheet made of a position: "+
			"format the column as Text and type the position again", e.Text)
	}
	return string(e.Code)
}

func refuse(e Error) (game.Position, error) {
	e.Text = excerpt(e.Text)
	return game.Position{}, &e
}

// unclear refuses the row with index i.
func unclear(i int, text string) error {
	return &Error{Code: Unclear, Row: i + 1, Text: excerpt(strings.TrimSpace(text))}
}

// excerpt makes text fit to quote in a message: short, and valid UTF-8.
func excerpt(text string) string {
	const most = 24
	runes := []rune(text)
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}
