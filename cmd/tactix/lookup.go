package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/reason"
)

type lookupCommand struct {
	Game     string   `help:"The game: ${enum}." enum:"tactix,nim,queen" default:"tactix"`
	Rule     string   `help:"misere (the last piece loses; the default for tactix) or normal (it wins; the default for the others)." placeholder:"RULE"`
	JSON     bool     `help:"Print JSON, as the site's API does, on one line."`
	Why      bool     `help:"Also say why: by lone pieces, Nim heaps, copying, a picture or cases."`
	Cases    bool     `help:"As --why, and list each unlike move from the lost board, with its answer."`
	Batch    filePath `help:"Read one position a line from FILE (- is standard input), or a table with a column named position, and print one line for each." placeholder:"FILE"`
	Position []string `arg:"" optional:"" help:"The position. If not given, it is read from standard input."`
}

func (lookupCommand) Help() string {
	return "Write a board as its rows from the top, 1 for a piece and 0 for a gap, or give a size for a full board. " +
		`Grids from a spreadsheet and links from the site are read too.

    tactix lookup 1100/0110/0000/0001
    tactix lookup --rule normal 3x4
    tactix lookup --why 111/011
    tactix lookup --cases 111/110/000/100
    tactix lookup --game nim 3,4,5
    tactix lookup --json < board.csv`
}

func (c lookupCommand) Run(ctx context.Context, p *program) error {
	kind, kindErr := game.ParseKind(c.Game)
	rule, ruleErr := game.ParseRule(cmp.Or(c.Rule, kind.DefaultRule().String()))
	if err := cmp.Or(kindErr, ruleErr); err != nil {
		return inputError{err}
	}
	detail := reason.DetailOf(c.Why, c.Cases)
	if c.Batch != "" {
		if len(c.Position) > 0 {
			return inputError{errors.New("give a position or --batch, not both")}
		}
		return batch{kind: kind, rule: rule, json: c.JSON, detail: detail}.run(ctx, p, string(c.Batch))
	}
	text, err := c.text(p)
	if err != nil {
		return err
	}
	position, err := notation.Parse(kind, text)
	if err != nil {
		return err
	}
	return p.withDB(ctx, func(db *tablebase.DB) error {
		if c.JSON {
			return printJSON(p.stdout, db, position, rule, detail)
		}
		found, err := lookUp(db, position, rule, detail)
		if err != nil {
			return err
		}
		return printRanking(p.stdout, found)
	})
}

func (c lookupCommand) text(p *program) (string, error) {
	if len(c.Position) > 0 {
		return strings.Join(c.Position, " "), nil
	}
	if isTerminal(p.stdin) {
		p.sayf("Type or paste a position, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
	}
	text, err := io.ReadAll(io.LimitReader(p.stdin, notation.MaxLen+1))
	return string(text), err
}

// An answer is a ranking, with its reason and its cases if those were asked for.
type answer struct {
	tablebase.Ranking
	why   *reason.Why
	cases []reason.Line
}

func lookUp(db *tablebase.DB, p game.Position, rule game.Rule, detail reason.Detail) (a answer, err error) {
	err = db.View(func(v *tablebase.View) (err error) {
		a.Ranking, err = v.Rank(p, rule)
		if err != nil || detail == reason.Plain {
			return err
		}
		why, err := reason.Explain(v, a.Ranking)
		a.why = &why
		if err == nil && detail == reason.WithCases && p.Kind() == game.TacTix {
			a.cases, err = reason.Lines(v, why.Position, rule)
		}
		return err
	})
	return a, err
}

func printJSON(w io.Writer, db *tablebase.DB, p game.Position, rule game.Rule, detail reason.Detail) error {
	var text []byte
	err := db.View(func(v *tablebase.View) error {
		ranking, err := v.Rank(p, rule)
		if err == nil {
			text, err = reason.JSON(v, ranking, detail)
		}
		return err
	})
	if err == nil {
		_, err = w.Write(append(text, '\n'))
	}
	return err
}

func printRanking(w io.Writer, r answer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n%s\n", notation.Diagram(r.Position), verdict(r.Ranking))
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, m := range r.Moves {
		fmt.Fprintf(columns, "  %v\t%s\tleaves %v\n", m, outcome(m.Value), m.After)
	}
	_ = columns.Flush() // out keeps the error
	if r.why != nil && !r.Position.Empty() {
		fmt.Fprintf(out, "\nWhy:\n  %s\n", strings.Join(whyInWords(*r.why), "\n  "))
	}
	if len(r.cases) > 0 {
		fmt.Fprintf(out, "\nCases, from %v:\n", r.why.Position)
	}
	for _, line := range r.cases {
		fmt.Fprintf(columns, "  %s\n", caseInWords(line))
	}
	return errors.Join(columns.Flush(), out.Flush())
}

func verdict(r tablebase.Ranking) string {
	rule := "The last piece loses."
	if r.Rule == game.Normal {
		rule = "The last piece wins."
	}
	switch {
	case r.Position.Empty():
		return "Game over: no piece is left. " + rule
	case r.MovesLeft == tablebase.Unknown:
		return fmt.Sprintf("The player to move %s. %s", countedOutcome(r.Value), rule)
	}
	return fmt.Sprintf("The player to move %s, counting both players' moves. %s", outcome(r.Value), rule)
}

func outcome(v tablebase.Value) string {
	verb := "loses"
	if v.Win {
		verb = "wins"
	}
	if v.MovesLeft == tablebase.Unknown {
		return verb
	}
	return fmt.Sprintf("%s in %d", verb, v.MovesLeft)
}
