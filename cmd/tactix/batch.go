package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/refusal"
)

// A batch looks up a position a line, holding only one line at a time.
type batch struct {
	kind game.Kind
	rule game.Rule
	json bool
	why  bool
}

func (b batch) run(ctx context.Context, p *program, name string) error {
	source := p.stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return inputError{err}
		}
		defer file.Close()
		source = file
	}
	// A byte order mark names the encoding, as in Windows' "Unicode" files.
	in := bufio.NewReaderSize(transform.NewReader(source, unicode.BOMOverride(transform.Nop)), notation.MaxLen+len("\r\n"))
	out := bufio.NewWriter(p.stdout)
	return p.withDB(ctx, func(db *tablebase.DB) error { return errors.Join(b.lines(db, in, out), out.Flush()) })
}

func (b batch) lines(db *tablebase.DB, in *bufio.Reader, out *bufio.Writer) error {
	var first error
	refused := 0
	for number := 1; ; number++ {
		if in.Buffered() == 0 { // a program at the other end may be waiting for its answer
			if err := out.Flush(); err != nil {
				return err
			}
		}
		line, err := readLine(in)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if err := b.answer(db, string(line), out); err != nil {
			err = fmt.Errorf("line %d: %w", number, err)
			if !b.refuse(number, err, out) {
				return err
			}
			first = cmp.Or(first, err)
			refused++
		}
	}
	if refused > 1 {
		return fmt.Errorf("%d lines got no answer, the first being %w", refused, first)
	}
	return first
}

// readLine returns the next line, or of an overlong one just enough to be refused.
func readLine(in *bufio.Reader) ([]byte, error) {
	line, more, err := in.ReadLine()
	if more {
		line = bytes.Repeat([]byte{'?'}, notation.MaxLen+1)
	}
	for more && err == nil {
		_, more, err = in.ReadLine()
		if errors.Is(err, io.EOF) {
			return line, nil
		}
	}
	return line, err
}

// answer, like refuse, leaves a failure to write for Flush to report.
func (b batch) answer(db *tablebase.DB, text string, out *bufio.Writer) error {
	position, err := notation.Parse(b.kind, text)
	if err != nil {
		return err
	}
	r, err := lookUp(db, position, b.rule, b.why)
	switch {
	case err != nil:
		return err
	case b.json:
		return json.NewEncoder(out).Encode(r)
	case position.Empty() && b.why:
		fmt.Fprintf(out, "%v\tgame over\t-\t-\n", position)
	case position.Empty():
		fmt.Fprintf(out, "%v\tgame over\t-\n", position)
	case b.why:
		fmt.Fprintf(out, "%v\t%s\t%v\t%s\n", position, outcome(r.Value), r.Moves[0], strings.Join(whyInWords(*r.why), " "))
	default:
		fmt.Fprintf(out, "%v\t%s\t%v\n", position, outcome(r.Value), r.Moves[0])
	}
	return nil
}

// refuse writes the line that stands for an answer, unless the error is one
// that ends the batch.
func (b batch) refuse(number int, err error, out *bufio.Writer) bool {
	report, refused := refusal.Of(err)
	switch {
	case !refused:
		return false
	case b.json:
		_ = json.NewEncoder(out).Encode(map[string]any{"line": number, "error": report})
	default:
		fmt.Fprintf(out, "error\t%v\n", err)
	}
	return true
}
