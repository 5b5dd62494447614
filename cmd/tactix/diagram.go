package main

import (
	"fmt"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/web/diagram"
)

type diagramCommand struct {
	Mark     string   `help:"A move to draw a ring round, such as a1-c1." placeholder:"MOVE"`
	Groups   bool     `help:"Outline the groups, and write the heaps of the small ones."`
	Position []string `arg:"" help:"The board, as for lookup."`
}

func (diagramCommand) Help() string { return `    tactix diagram --mark c1 111/110 > board.svg` }

func (c diagramCommand) Run(p *program) error {
	board, err := notation.Parse(game.TacTix, strings.Join(c.Position, " "))
	if err != nil {
		return err
	}
	d := diagram.Diagram{Position: board, Groups: c.Groups}
	if c.Mark != "" {
		move, err := notation.ParseMove(board, c.Mark)
		if err != nil {
			return inputError{fmt.Errorf("--mark: %w", err)}
		}
		d.Marked = move.Taken()
	}
	_, err = p.stdout.Write(d.SVG())
	return err
}
