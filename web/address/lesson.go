package address

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
)

// Lesson is the address of a lesson. It holds the state of at most one block.
type Lesson struct {
	Lang, Name string
	Touched    string // that block's id

	state Query
}

// ParseLesson reads the address of the lesson with that name.
func ParseLesson(q Query, name string) Lesson {
	return Lesson{Lang: q.lang, Name: name, Touched: q.get("ex"), state: q}
}

// String returns the address of the lesson with nothing done.
func (a Lesson) String() string { return Of(a.Lang, "lessons/"+a.Name) }

// A Block is one block's part of a lesson's address. The block knows what kind
// of state to read from it.
type Block struct {
	fresh   link
	touched bool
	state   Query
}

// Block returns the part that belongs to the block with that id.
func (a Lesson) Block(id string) Block {
	b := Block{fresh: link{path: a.String()}.with("ex", id).at(id)}
	if id != "" && id == a.Touched {
		b.touched, b.state = true, a.state
	}
	return b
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

// Marks is the state of the queen's map.
type Marks struct {
	Squares []game.Position
	Checked bool
	Form    string // what its form sends, besides the squares
}

// Marks reads the squares that are marked on the queen's map.
func (b Block) Marks() Marks {
	marks := Marks{Checked: b.state.has("do") || b.state.has("square"), Form: b.fresh.String()}
	for _, p := range study.MapSquares() {
		if slices.Contains(b.state.values["square"], p.String()) {
			marks.Squares = append(marks.Squares, p)
		}
	}
	return marks
}
