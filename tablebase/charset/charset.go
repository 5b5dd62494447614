// Package charset turns the bytes of a user's file into text, for the position
// reader and the batch reader alike. It is not for import.
package charset

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// Decode turns a file's bytes into UTF-8, and reports whether they were text.
func Decode(raw string) (string, bool) {
	if isText(raw) {
		return raw, true
	}
	text, err := encodingOf(raw).NewDecoder().String(raw)
	return text, err == nil && isText(text)
}

func isText(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool {
		return r == utf8.RuneError || unicode.IsControl(r) && !unicode.IsSpace(r)
	})
}

// NewReader returns r in a form that can be split at ASCII characters: UTF-16
// becomes UTF-8, and anything else is left for [Decode]. It goes by the first
// bytes that arrive, and waits for no more than two, so it suits a pipe.
func NewReader(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	first, err := in.Peek(2)
	if err != nil {
		return io.MultiReader(bytes.NewReader(first), failedReader{err})
	}
	first, _ = in.Peek(in.Buffered())
	wide := utf16Of(string(first))
	if wide == nil || isText(string(first)) {
		return in
	}
	return wide.NewDecoder().Reader(in)
}

// A failedReader repeats an error that a terminal would give only once.
type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// encodingOf tells the encoding of bytes that are not text in UTF-8.
func encodingOf(raw string) encoding.Encoding {
	if wide := utf16Of(raw); wide != nil {
		return wide
	}
	if utf8.ValidString(raw) {
		return utf.UTF8
	}
	// "ANSI" on Persian Windows. The Western code page has the same marks,
	// quotes and spaces, and its other letters can only be part of a title.
	return charmap.Windows1256
}

// utf16Of returns the kind of UTF-16 that the bytes are in, or nil.
func utf16Of(raw string) encoding.Encoding {
	// In UTF-16 every other byte names a block: Latin, Arabic or the circles.
	var blocks [2]int
	for i, b := range []byte(raw) {
		if b == 0x00 || b == 0x06 || b == 0x25 {
			blocks[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), strings.HasPrefix(raw, "\xfe\xff"), 4*blocks[0] > len(raw):
		return utf.UTF16(utf.BigEndian, utf.UseBOM) // a byte order mark overrules the order
	case 4*blocks[1] > len(raw):
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	}
	return nil
}
