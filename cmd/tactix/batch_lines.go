package main

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tactix-game/tactix/tablebase/charset"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/typed"
)

// A lineReader reads text in the encodings and with the line ends that the
// position reader takes. It never waits for input beyond the end of a line.
type lineReader struct {
	in      *bufio.Reader
	number  int  // of the last line
	afterCR bool // so that an LF is the rest of that line's end
	ended   bool
	line    []byte
	ahead   []string // lines that were given back
}

func newLineReader(source io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(charset.NewReader(source))}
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
	overlong, err := r.read()
	r.ended = errors.Is(err, io.EOF)
	switch {
	case err != nil && !r.ended:
		return "", err
	case overlong || len(r.line) > notation.MaxLen:
		return strings.Repeat("?", notation.MaxLen+1), nil
	}
	// Files that were joined have a byte order mark each, and DOS ends one with Ctrl-Z.
	raw := strings.TrimSuffix(strings.TrimPrefix(string(r.line), "\ufeff"), "\x1a")
	text, ok := charset.Decode(raw)
	if !ok {
		return raw, nil // for the position reader to refuse
	}
	return text, nil
}

// giveBack makes the last lines come again.
func (r *lineReader) giveBack(lines []string) {
	r.number, r.ahead = r.number-len(lines), append(lines, r.ahead...)
}

func (r *lineReader) read() (overlong bool, err error) {
	r.line = r.line[:0]
	for {
		b, err := r.in.ReadByte()
		if err != nil {
			return overlong, err
		}
		restOfCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		if restOfCRLF {
			continue
		}
		if len(r.line) > 2*notation.MaxLen {
			overlong = true
			r.line = append(r.line[:0], r.line[len(r.line)-2:]...) // they may begin a line end
		}
		r.line = append(r.line, b)
		if last, size := utf8.DecodeLastRune(r.line); typed.IsLineEnd(last) {
			r.line = r.line[:len(r.line)-size]
			return overlong, nil
		}
	}
}
