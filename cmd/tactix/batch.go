package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/tablebase/refusal"
)

// A batch looks up a position a row, holding only one row at a time.
type batch struct {
	kind   game.Kind
	rule   game.Rule
	json   bool
	detail reason.Detail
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
	out := bufio.NewWriter(p.stdout)
	return p.withDB(ctx, func(db *tablebase.DB) error {
		rows := newRowReader(b.kind, flushingReader{source, out})
		return errors.Join(b.answerAll(db, rows, out), out.Flush())
	})
}

// A flushingReader sends the answers so far before it waits for more input,
// since a program at the other end may be waiting for them.
type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(into []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(into)
}

func (b batch) answerAll(db *tablebase.DB, rows *rowReader, out *bufio.Writer) error {
	var first error
	refused := 0
	for {
		position, line, err := rows.next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = b.answer(db, position, out)
		}
		if err != nil {
			err = fmt.Errorf("line %d: %w", line, err)
			if !b.refuse(line, err, out) {
				return err
			}
			first = cmp.Or(first, err)
			refused++
		}
	}
	if rows.count == 0 {
		return inputError{errors.New("the batch is empty: give a position on each line")}
	}
	if refused > 1 {
		return fmt.Errorf("%d lines got no answer, the first being %w", refused, first)
	}
	return first
}

// answer, like refuse, leaves a failure to write for Flush to report.
func (b batch) answer(db *tablebase.DB, position game.Position, out *bufio.Writer) error {
	if b.json {
		return printJSON(out, db, position, b.rule, b.detail)
	}
	r, err := lookUp(db, position, b.rule, b.detail)
	switch {
	case err != nil:
		return err
	case position.Empty() && r.why != nil:
		fmt.Fprintf(out, "%v\tgame over\t-\t-\n", position)
	case position.Empty():
		fmt.Fprintf(out, "%v\tgame over\t-\n", position)
	case r.why != nil:
		fmt.Fprintf(out, "%v\t%s\t%v\t%s\n", position, countedOutcome(r.Value), r.Moves[0],
			strings.Join(whyInWords(*r.why), " "))
	default:
		fmt.Fprintf(out, "%v\t%s\t%v\n", position, countedOutcome(r.Value), r.Moves[0])
	}
	for _, line := range r.cases {
		fmt.Fprintf(out, "\t%s\n", caseInWords(line))
	}
	return nil
}

// countedOutcome says so if it has no count, or the move in the next column would read as one.
func countedOutcome(v tablebase.Value) string {
	if v.MovesLeft == tablebase.Unknown {
		return outcome(v) + " (moves are not counted on a board this large)"
	}
	return outcome(v)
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
