package takehome

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/part"
)

// To the script, a position of any game is a count for each cell: a square of the
// 4×4 board, or a heap. A move is the counts that it takes.

// A tableShape names a table: all the positions below a top one, under a rule.
type tableShape struct {
	top   game.Position
	rule  game.Rule
	hints bool
}

// A table is all that the script knows of a game. Its strings have a character
// for each position, in the order of [below].
type table struct {
	Top     []int    `json:"top"`
	Moves   []move   `json:"moves"`
	Values  string   `json:"values"`  // twice the moves left, and one more for a win
	Hints   string   `json:"hints"`   // the place of a move in Moves
	Ideas   string   `json:"ideas"`   // the place of a sentence in Words
	Words   []string `json:"words"`   // the first is for a loss, and empty
	Refusal string   `json:"refusal"` // the message for a selection of heaps that is no move
	Sight   int      `json:"sight"`   // the pieces from which on Learner is perfect
}

type move struct {
	Take  []int  `json:"take"`
	Words string `json:"words"`
}

// firstCharacter stands for 0.
const firstCharacter = '?'

// onBoard returns a board's pieces on the 4×4 one, and heaps as they are.
func onBoard(p game.Position) game.Position {
	if p.Kind() == game.TacTix {
		return game.TacTix.Start().WithBits(p.Bits())
	}
	return p
}

func counts(p game.Position) []int {
	if p.Kind() != game.TacTix {
		return p.Heaps()
	}
	const side = 4
	cells := make([]int, side*side)
	for _, s := range p.Squares() {
		cells[s.Row*side+s.Col] = 1
	}
	return cells
}

// below returns the positions with no count above the top's, the first cell changing fastest.
func below(top game.Position) (positions []game.Position) {
	most := counts(top)
	for p := range top.All() {
		fits := true
		for i, n := range p.Heaps() {
			fits = fits && n <= most[i]
		}
		if fits {
			positions = append(positions, p)
		}
	}
	return positions
}

// place returns where a move stands among those of the top position, or -1.
func place(moves []game.Move, m game.Move) int {
	return slices.IndexFunc(moves, func(other game.Move) bool { return other.Taken().Bits() == m.Taken().Bits() })
}

func newTable(l *data.Language, v *tablebase.View, shape tableShape) (table, error) {
	moves := shape.top.Moves()
	t := table{Top: counts(shape.top), Words: []string{""}, Refusal: "illegal.heap", Sight: play.LearnerSight}
	if shape.top.Kind() == game.Queen {
		t.Refusal = []string{2: "illegal.uneven", 3: "illegal.uneven-many", 4: "illegal.uneven-many"}[len(t.Top)]
	}
	for _, m := range moves {
		t.Moves = append(t.Moves, move{counts(m.Taken()), markup(l.T("download.words", part.Taken(l, m)))})
	}
	var values, hints, ideas []rune
	for _, p := range below(shape.top) {
		value, err := v.Lookup(p, shape.rule)
		if err != nil {
			return table{}, err
		}
		code := 2 * value.MovesLeft
		if value.Win {
			code++
		}
		values = append(values, firstCharacter+rune(code))
		if !shape.hints {
			continue
		}
		hint, idea, err := hintOf(l, v, p, shape.rule)
		if err != nil {
			return table{}, err
		}
		if !slices.Contains(t.Words, idea) {
			t.Words = append(t.Words, idea)
		}
		hints = append(hints, firstCharacter+rune(max(0, place(moves, hint))))
		ideas = append(ideas, firstCharacter+rune(slices.Index(t.Words, idea)))
	}
	t.Values, t.Hints, t.Ideas = string(values), string(hints), string(ideas)
	return t, nil
}

func hintOf(l *data.Language, v *tablebase.View, p game.Position, rule game.Rule) (m game.Move, idea string, err error) {
	if p.Empty() {
		return m, "", nil
	}
	h, err := play.Game{Start: p, Rule: rule}.Hint(v)
	if h.Why.Win {
		idea = markup(part.Idea(l, h.Why))
	}
	return h.Move, idea, err
}

// A setup is one game of a page, as its table carries it for the script.
type setup struct {
	Table         string        `json:"table"`
	Start         []int         `json:"start"`
	Opponent      play.Opponent `json:"opponent"`
	ComputerFirst bool          `json:"computerFirst"`
	Moves         []int         `json:"moves"`
	How           string        `json:"how"`

	Question  study.Question         `json:"question"`
	Begun     bool                   `json:"begun"`
	Fixed     bool                   `json:"fixed"`
	Unaided   bool                   `json:"unaided"`
	Last      int                    `json:"last"`
	Explained int                    `json:"explained"`
	Endings   map[study.Grade]string `json:"endings"`
}

// script is the [part.Script] that notes which tables the file needs.
func (b *builder) script(s part.Scripted) string {
	g := s.Game
	top := g.Start
	if top.Kind() == game.TacTix {
		top = game.TacTix.Start()
	}
	if onBoard(g.Start).Bits() != g.Start.Bits() {
		panic(fmt.Sprintf("takehome: %v is larger than the file's tables", g.Start))
	}
	name, moves := fmt.Sprint(top.Kind(), " ", top, " ", g.Rule), top.Moves()
	needsHints := s.Exercise == nil || s.Exercise.Unaided // for its review
	b.tables[name] = tableShape{top, g.Rule, needsHints || b.tables[name].hints}

	out := setup{
		Table: name, Start: counts(onBoard(g.Start)), Opponent: g.Opponent, ComputerFirst: g.ComputerFirst, Moves: []int{},
		How: markup(s.How), Begun: true, Last: -1, Explained: place(moves, s.Explained), Endings: map[study.Grade]string{},
	}
	for _, m := range g.Moves {
		out.Moves = append(out.Moves, place(moves, m))
	}
	if e := s.Exercise; e != nil {
		out.Question, out.Begun, out.Fixed, out.Unaided, out.Last = e.Question, e.Begun, e.Fixed, e.Unaided, place(moves, e.Last)
	}
	for grade, words := range s.Endings {
		out.Endings[grade] = markup(words)
	}
	text, _ := json.Marshal(out) // plain values
	return string(text)
}
