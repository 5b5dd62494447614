package address

import (
	"slices"
	"strconv"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
)

// A Block is one block's part of a lesson's address. The block knows what kind
// of state to read from it.
type Block struct {
	fresh   link // with the states of the other blocks
	touched bool
	state   Query
}

// Touched reports whether the address gives the block a state.
func (b Block) Touched() bool { return b.touched }

// String returns the address of the block before anything is done in it.
func (b Block) String() string { return b.fresh.String() }

// Number reads a choice that is made before the rest of the block's state.
func (b Block) Number(name string, least, most, otherwise int) (int, error) {
	return b.state.number(name, least, most, otherwise)
}

// WithNumber returns the block with such a choice in all its links.
func (b Block) WithNumber(name string, n int) Block {
	b.fresh = b.fresh.withInt(name, n)
	return b
}

// Item reads which of a series's items is open, from 0. The address counts from 1.
func (b Block) Item(items int) (int, error) {
	n, err := b.Number("item", 1, items, 1)
	return n - 1, err
}

// WithItem returns the block open at an item.
func (b Block) WithItem(item int) Block { return b.WithNumber("item", item+1) }

// A Deal asks for the next item: one that is due again, or else one not seen lately.
type Deal struct{ Again, Seen []int }

// Deal reads such a request, if there is one.
func (b Block) Deal(items int) (deal Deal, ok bool) {
	read := func(name string) (found []int) {
		for _, text := range b.state.values[name] {
			if n, err := strconv.Atoi(text); err == nil && 1 <= n && n <= items {
				found = append(found, n-1)
			}
		}
		return found
	}
	return Deal{Again: read("again"), Seen: read("not")}, b.state.get("do") == "deal"
}

// DealAfter returns the address that asks for another item than this one.
func (b Block) DealAfter(item int) string {
	return b.fresh.with("do", "deal").withInt("not", item+1).String()
}

// Playout reads the state of an exercise in which the pupil's side is given.
func (b Block) Playout(e study.Exercise, computerFirst bool) (a Exercise, err error) {
	g := e.Game()
	g.ComputerFirst = computerFirst
	a = Exercise{Exercise: e, Begun: true, Fixed: true, fresh: b.fresh}
	a.Game, err = newGame(b.fresh, g).parseMoves(b.state)
	return a, err
}

// Game reads the state of a game. Until it is touched, the computer does not begin it.
func (b Block) Game(preset play.Game) (Game, error) {
	a, err := newGame(b.fresh, preset).parse(b.state)
	a.Input.Wait = a.Input.Wait || !b.touched
	return a, err
}

// Exercise reads the state of an exercise.
func (b Block) Exercise(e study.Exercise) (Exercise, error) {
	return newExercise(b.fresh, e).parse(b.state)
}

// Picked returns which answer to a quiz's question is chosen, or 0. Both count from 1.
// The address has a digit for each question.
func (b Block) Picked(question int) int {
	if picks := b.state.get("picks"); question <= len(picks) {
		answer, _ := strconv.Atoi(picks[question-1 : question]) // anything else chooses nothing
		return answer
	}
	return 0
}

// WithPick returns the address at which that answer is chosen too, and which leads to the element with that id.
func (b Block) WithPick(question, answer int, id string) string {
	const mostQuestions = 64
	var picks []byte
	for n := 1; n <= max(question, min(len(b.state.get("picks")), mostQuestions)); n++ {
		picks = strconv.AppendInt(picks, int64(b.Picked(n)), 10)
	}
	picks[question-1] = byte('0' + answer)
	return b.fresh.with("picks", string(picks)).at(id).String()
}

// Marks is the state of the queen's map.
type Marks struct {
	Squares []game.Position
	Checked bool
	Form    string // what its form sends, besides the squares
}

// Marks reads the squares that are marked on the queen's map.
func (b Block) Marks() Marks {
	marks := Marks{Form: b.fresh.String()}
	marks.Checked = b.state.get("do") != "mark" && (b.state.has("do") || b.state.has("square"))
	for _, p := range study.MapSquares() {
		if slices.Contains(b.state.values["square"], p.String()) {
			marks.Squares = append(marks.Squares, p)
		}
	}
	return marks
}
