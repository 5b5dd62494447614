package data

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
)

// A Kind is what a block of a lesson is: the word after its opening fence.
type Kind string

// The kinds of block.
const (
	Prose    Kind = ""
	Diagram  Kind = "diagram"  // boards side by side
	Guess    Kind = "guess"    // a question, and a reply to each answer
	Game     Kind = "game"     // a game to play
	Side     Kind = "side"     // exercise: first or second? Then win it
	Find     Kind = "find"     // exercise: find a winning move
	Squares  Kind = "squares"  // exercise: mark the queen's losing squares
	Tree     Kind = "tree"     // the game tree of a small position
	Openings Kind = "openings" // a winning reply to each different move
	Boards   Kind = "boards"   // who wins each full board
)

func (k Kind) isExercise() bool { return k == Side || k == Find || k == Squares }

// grammar lists the keys that each kind of block needs, and those that it may have.
var grammar = map[Kind]struct{ needs, may string }{
	Diagram:  {"pos", "game rule mark caption show"},
	Guess:    {"text choice reply", ""},
	Game:     {"id pos", "game rule opponent first text"},
	Side:     {"id pos answer hint why", "game rule text"},
	Find:     {"id pos answer hint why", "game rule text"},
	Squares:  {"id hint why", "rule text"},
	Tree:     {"pos", "game rule text"},
	Openings: {"pos", "rule"},
	Boards:   {"", "rule"},
}

// A Block is a stretch of a lesson: prose, or one fenced block of "key: value" lines.
type Block struct {
	Kind   Kind
	Line   int    // of its opening fence
	ID     string // of a block that has a state
	Number int    // of an exercise, from 1 in each lesson

	play.Game
	Figures []Figure // one for each pos; Start is the last one's
	Text    HTML
	Choices []Choice
	Hints   []HTML
	Why     HTML
	Answer  string // that Why argues for: "first", "second", or a move. Tests check it; no page grades by it
}

// A Figure is one board of a diagram.
type Figure struct {
	Position, Marked game.Position
	Caption          HTML
	Show             string // "verdict", from the tablebase; or "legal", whether the marked pieces are a move
}

// A Choice is one answer to a guess.
type Choice struct{ Text, Reply HTML }

// read fills the block from the lines inside its fences.
func (b *Block) read(lines []string) (badLine int, err error) {
	keys, known := grammar[b.Kind]
	if !known {
		return b.Line, fmt.Errorf("there is no kind of block called %q", b.Kind)
	}
	b.Game = play.Game{Start: game.TacTix.Start(), Opponent: play.Expert}
	if b.Kind == Squares {
		b.Start, b.Rule = game.Queen.Start(), game.Queen.DefaultRule()
	}
	missing := strings.Fields(keys.needs)
	allowed := strings.Fields(keys.needs + " " + keys.may)
	for i, line := range lines {
		key, value, _ := strings.Cut(line, ":")
		switch value = strings.TrimSpace(value); {
		case strings.TrimSpace(line) == "":
			continue
		case !slices.Contains(allowed, key) || value == "":
			err = fmt.Errorf("a line of this block is \"key: value\", with one of the keys %s", strings.Join(allowed, ", "))
		default:
			err = b.set(key, value)
		}
		if err != nil {
			return b.Line + 1 + i, err
		}
		missing = slices.DeleteFunc(missing, func(k string) bool { return k == key })
	}
	if slices.ContainsFunc(b.Choices, func(c Choice) bool { return c.Reply == "" }) {
		missing = append(missing, "a reply to each choice")
	}
	if len(missing) > 0 {
		return b.Line, fmt.Errorf("this block lacks %s", strings.Join(missing, ", "))
	}
	if b.Kind == Tree && b.Start.Pieces() > maxTree {
		return b.Line, fmt.Errorf("a tree of more than %d pieces fits on no page", maxTree)
	}
	return 0, nil
}

const maxTree = 5

var blockID = regexp.MustCompile(`^[a-z][a-z-]*$`) // no digits: headings have those

func (b *Block) set(key, value string) (err error) {
	switch key {
	case "id":
		if b.ID = value; !blockID.MatchString(value) || slices.Contains([]string{"main", "live", "language"}, value) {
			return errors.New("an id is small letters and dashes, and not main, live or language")
		}
	case "game":
		kind, err := game.ParseKind(value)
		if len(b.Figures) > 0 || b.Rule != game.Misere {
			return errors.New("game comes before rule and pos")
		}
		b.Start, b.Rule = kind.Start(), kind.DefaultRule()
		return err
	case "rule":
		b.Rule, err = game.ParseRule(value)
	case "pos":
		b.Start, err = notation.Parse(b.Start.Kind(), value)
		b.Figures = append(b.Figures, Figure{Position: b.Start})
	case "opponent":
		b.Opponent = play.Opponent(value)
		return oneOf(b.Opponent, play.Opponents...)
	case "first":
		b.ComputerFirst = value == "computer"
		return oneOf(value, "me", "computer")
	case "text":
		b.Text += render(value)
	case "hint":
		b.Hints = append(b.Hints, render(value))
	case "why":
		b.Why += render(value)
	case "answer":
		b.Answer = value
	case "choice":
		b.Choices = append(b.Choices, Choice{Text: inline(value)})
	case "reply":
		if len(b.Choices) == 0 {
			return errors.New("a reply comes after its choice")
		}
		b.Choices[len(b.Choices)-1].Reply += render(value)
	default:
		if len(b.Figures) == 0 {
			return fmt.Errorf("%s comes after its pos", key)
		}
		return b.Figures[len(b.Figures)-1].set(key, value)
	}
	return err
}

func (f *Figure) set(key, value string) error {
	switch key {
	case "caption":
		f.Caption = inline(value)
	case "show":
		f.Show = value
		return oneOf(value, "verdict", "legal")
	case "mark":
		marked, err := notation.Parse(f.Position.Kind(), value)
		f.Marked = marked
		if marked.WithBits(0) != f.Position.WithBits(0) {
			return cmp.Or(err, errors.New("a mark is a position of the same shape, with the pieces to point at"))
		}
	}
	return nil
}

func oneOf[T ~string](value T, words ...T) error {
	if !slices.Contains(words, value) {
		return fmt.Errorf("%q is not one of %q", value, words)
	}
	return nil
}
