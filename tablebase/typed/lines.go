package typed

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/transform"
)

// MaxLen is the most bytes of a position, and of a row.
const MaxLen = 4096

// A lineReader reads a file's lines. It never waits for input beyond the end of a line.
type lineReader struct {
	in      *bufio.Reader
	number  int  // of the last line
	afterCR bool // so that an LF is the rest of that line's end
	ended   bool
	ahead   []string // lines that were given back
}

func newLineReader(source io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(transform.NewReader(source, Decoder()))}
}

// next returns the next line, or of an overlong one just enough to be refused.
func (r *lineReader) next() (string, error) {
	if len(r.ahead) > 0 {
		line := r.ahead[0]
		r.number, r.ahead = r.number+1, r.ahead[1:]
		return line, nil
	}
	if r.ended {
		return "", io.EOF
	}
	r.number++
	line, err := r.read()
	r.ended = errors.Is(err, io.EOF)
	switch {
	case err != nil && !r.ended:
		return "", err
	case len(line) > MaxLen:
		return strings.Repeat("?", MaxLen+1), nil
	}
	// Files that were joined have a byte order mark each, and DOS ends one with Ctrl-Z.
	return strings.TrimSuffix(strings.TrimPrefix(line, "\ufeff"), "\x1a"), nil
}

// giveBack makes the last lines come again.
func (r *lineReader) giveBack(lines []string) {
	r.number, r.ahead = r.number-len(lines), append(lines, r.ahead...)
}

func (r *lineReader) read() (string, error) {
	var line strings.Builder
	for {
		c, _, err := r.in.ReadRune()
		restOfCRLF := r.afterCR && c == '\n'
		r.afterCR = c == '\r'
		switch {
		case restOfCRLF:
		case err != nil, IsLineEnd(c):
			return line.String(), err
		case line.Len() <= MaxLen:
			line.WriteRune(c)
		}
	}
}
