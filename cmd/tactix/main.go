// Command tactix solves TacTix into a tablebase file, looks positions up in it,
// and serves the site. Run "tactix --help", or read README.md in this folder.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/notation"
)

type commandLine struct {
	DB filePath `help:"The tablebase file. By default data/tactix.db in the project's root, and elsewhere tactix/tactix.db in your cache folder." env:"TACTIX_DB" placeholder:"FILE"`

	Start    startCommand    `cmd:"" default:"withargs" hidden:""`
	Serve    serveCommand    `cmd:"" help:"Serve the site."`
	Generate generateCommand `cmd:"" help:"Solve the games and write the tablebase."`
	Lookup   lookupCommand   `cmd:"" help:"Show who wins a position, and rank its moves."`
	Export   exportCommand   `cmd:"" help:"Write every position of a board as CSV."`
	Diagram  diagramCommand  `cmd:"" help:"Write a board as an SVG picture."`
	Verify   verifyCommand   `cmd:"" help:"Check the whole tablebase."`
	Version  versionCommand  `cmd:"" help:"Show the versions of the program and of its file format."`
}

const description = `TacTix, solved: lessons, a perfect opponent, and the value of every position.

With no command, tactix serves the site on the first free port from 8080 on, and opens it in your browser. ` +
	`A command that needs the tablebase makes it first if there is none.`

// A program is what every command runs in.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	path           string // of the tablebase
}

// An inputError is the user's mistake, not a failure of the program.
type inputError struct{ error }

func main() {
	p := &program{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(p.exit(p.run(context.Background(), os.Args[1:])))
}

func (p *program) run(ctx context.Context, args []string) error {
	var line commandLine
	parser := kong.Must(&line,
		kong.Name("tactix"), kong.Description(description), kong.Writers(p.stdout, p.stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"languages": strings.Join(data.Codes(data.Files), ",")},
		kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(args)
	if err != nil {
		return inputError{fmt.Errorf(`%w (see "tactix --help")`, err)}
	}
	p.path = cmp.Or(string(line.DB), defaultPath())
	return command.Run(p)
}

// exit reports an error, and returns the exit status.
func (p *program) exit(err error) int {
	if err == nil {
		return 0
	}
	p.sayf("tactix: %v%s", err, p.suggestFix(err))
	if isInputError(err) {
		return 2
	}
	return 1
}

func isInputError(err error) bool {
	return errors.As(err, new(inputError)) || errors.As(err, new(*notation.Error))
}

// sayf writes a line for the person, apart from the command's output.
func (p *program) sayf(format string, args ...any) { fmt.Fprintf(p.stderr, format+"\n", args...) }
