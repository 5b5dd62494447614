package takehome

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/reason"
	"github.com/tactix-game/tactix/web/part"
)

// A table is all that the script knows of a field; script/engine/table.js reads it.
// Its strings have a character for each position, in the order of [game.Position.All].
type table struct {
	Field    part.Field `json:"field"`
	Values   string     `json:"values"`   // twice the moves left, and one more for a win
	Openings []uint64   `json:"openings"` // Expert's choices in the fullest position
	Sight    int        `json:"sight"`    // the pieces from which on Learner is perfect

	// Many positions share a note, once its moves are their places in the ranking, from 1.
	Notes  []json.RawMessage `json:"notes"`
	NoteAt string            `json:"noteAt"`
}

// firstCharacter stands for 0.
const firstCharacter = '?'

// tops returns the fullest position of each board and each count of heaps that the file plays.
func tops() (all []game.Position) {
	side, _ := game.TacTix.Start().Size()
	for i := range side * side {
		full, _ := game.FullBoard(1+i/side, 1+i%side) // a size that there is
		all = append(all, full)
	}
	for _, kind := range []game.Kind{game.Nim, game.Queen} {
		for n := kind.MinHeaps(); n <= game.MaxHeaps; n++ {
			empty, _ := game.NewHeaps(kind, make([]int, n)...) // a number that there is
			all = append(all, empty.WithBits(^uint64(0)))
		}
	}
	return all
}

// Tables are the packs of all the tables. They take seconds to make, and are the same in every language.
type Tables map[string]string

// NewTables looks up and explains every position that the file plays.
func NewTables(v *tablebase.View) (Tables, error) {
	items := map[string]any{}
	for _, top := range tops() {
		for _, rule := range []game.Rule{game.Misere, game.Normal} {
			t, err := newTable(v, top, rule)
			if err != nil {
				return nil, err
			}
			items[fmt.Sprintf("table:%s %dx%d %v", top.Kind(), t.Field.Rows, t.Field.Cols, t.Field.Rule)] = t
		}
	}
	return pack(items)
}

// takenBy returns the moves as the script has them: each is the bits of the pieces that it takes.
func takenBy(moves []game.Move) []uint64 {
	takes := make([]uint64, len(moves))
	for i, m := range moves {
		takes[i] = m.Taken().Bits()
	}
	return takes
}

func newTable(v *tablebase.View, top game.Position, rule game.Rule) (table, error) {
	openings, err := play.Expert.Choices(v, top, rule)
	if err != nil {
		return table{}, err
	}
	t := table{Field: part.FieldOf(top, rule), Openings: takenBy(openings), Sight: play.LearnerSight}
	var values, noteAt []rune
	places := map[string]rune{}
	for p := range top.All() {
		ranking, err := v.Rank(p, rule)
		if err != nil {
			return table{}, err
		}
		note, err := noteOn(v, ranking)
		if err != nil {
			return table{}, err
		}
		if _, known := places[string(note)]; !known {
			places[string(note)], t.Notes = rune(len(t.Notes)), append(t.Notes, note)
		}
		code := 2 * ranking.MovesLeft
		if ranking.Win {
			code++
		}
		values, noteAt = append(values, firstCharacter+rune(code)), append(noteAt, firstCharacter+places[string(note)])
	}
	t.Values, t.NoteAt = string(values), string(noteAt)
	return t, nil
}

func noteOn(v *tablebase.View, r tablebase.Ranking) (json.RawMessage, error) {
	note, err := reason.NoteOn(v, r, true)
	if err != nil {
		return nil, err
	}
	for _, move := range []*uint64{&note.Take, &note.Try, &note.Copy, &note.Usual} {
		*move = uint64(1 + slices.IndexFunc(r.Moves, func(m tablebase.Move) bool { return m.Taken().Bits() == *move }))
	}
	return json.Marshal(note)
}
