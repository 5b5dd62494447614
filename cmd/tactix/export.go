package main

import (
	"bufio"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
)

type exportCommand struct {
	Size  string `help:"The board, rows by columns, up to 5x5 or 4x6." default:"4x4"`
	Rule  string `help:"misere (the last piece loses) or normal (it wins)." enum:"misere,normal" default:"misere"`
	Heaps bool   `help:"Add the column heap: the Nim heap that the position stands for when the last piece wins."`
}

func (exportCommand) Help() string {
	return "Writes a line for each position to standard output, " +
		"with the result for the player to move and both players' moves left. " +
		"A position has x for a piece and . for a gap, because a spreadsheet would turn 01/10 into a date; " +
		`"tactix lookup" and the site read that form too. 5x5 has 33,554,432 lines, more than a spreadsheet holds.`
}

func (c exportCommand) Run(ctx context.Context, p *program) error {
	const most = 5 * 5 // squares: larger boards have no moves left
	rule, err := game.ParseRule(c.Rule)
	if err != nil {
		return err
	}
	board, err := notation.Parse(game.TacTix, c.Size)
	if rows, cols := board.Size(); err != nil || rows*cols > most || c.Size != fmt.Sprintf("%dx%d", rows, cols) {
		return inputError{fmt.Errorf("--size takes rows and columns from 1x1 to 5x5, 4x6 or 6x4, not %q", c.Size)}
	}
	return p.withDB(ctx, func(db *tablebase.DB) error {
		return db.View(func(v *tablebase.View) error {
			return export(bufio.NewWriterSize(p.stdout, 1<<16), v, board, rule, c.Heaps)
		})
	})
}

func export(out *bufio.Writer, v *tablebase.View, board game.Position, rule game.Rule, heaps bool) error {
	if _, err := v.Lookup(board, rule); err != nil {
		return err // before any line is written
	}
	header := "position,result,moves_left"
	if heaps {
		header += ",heap"
	}
	fmt.Fprintln(out, header)
	marks := strings.NewReplacer("1", "x", "0", ".")
	for p := range board.All() {
		value, err := v.Lookup(p, rule)
		if err != nil {
			return err
		}
		line := marks.Replace(p.String()) + "," + value.Result() + "," + strconv.Itoa(value.MovesLeft)
		if heaps {
			heap, known, err := reason.HeapOf(v, p)
			if err != nil {
				return err
			}
			if line += ","; known {
				line += strconv.Itoa(heap)
			}
		}
		if _, err := out.WriteString(line + "\n"); err != nil {
			return err
		}
	}
	return out.Flush()
}
