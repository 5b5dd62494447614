package address

import (
	"slices"
	"strings"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/tablebase/study"
)

// Lesson is the address of a lesson. Its query is a row of states, each of which
// begins with its block's id: ex=hook&move=a1&ex=row&move=b1. A link or a form of
// a block has that block's state last, so that what a form adds belongs to it.
type Lesson struct {
	Lang, Name string
	states     []state
}

type state struct {
	id string
	Query
}

// ParseLesson reads the address of the lesson with that name.
func ParseLesson(q Query, name string) (Lesson, error) {
	a := Lesson{Lang: q.lang, Name: name}
	if !q.has("ex") {
		return a, nil
	}
	before, rest, _ := strings.Cut("&"+q.raw, "&ex=")
	for i, text := range strings.Split(rest, "&ex=") {
		if i == 0 {
			text += before // a link may name its one block last
		}
		own, err := ParseQuery(q.lang, "ex="+text)
		if err != nil {
			return a, err
		}
		if id := own.get("ex"); id != "" {
			a.states = append(a.without(id), state{id, own})
		}
	}
	return a, nil
}

func (a Lesson) without(id string) []state {
	return slices.DeleteFunc(slices.Clone(a.states), func(s state) bool { return s.id == id })
}

// Touched returns the ids of the blocks that have a state, the latest last.
func (a Lesson) Touched() (ids []string) {
	for _, s := range a.states {
		ids = append(ids, s.id)
	}
	return ids
}

func (a Lesson) String() string { return a.link().String() }

func (a Lesson) link() link {
	const most = 4 << 10 // more than a pupil can fill; a page repeats it in every link
	var states []string
	for _, s := range a.states {
		states = append(states, s.raw)
	}
	l := to(a.Lang, "lessons/"+a.Name)
	if query := strings.Join(states, "&"); len(query) <= most {
		l.query = query
	}
	return l
}

// A Block is one block's part of a lesson's address. The block knows what kind
// of state to read from it.
type Block struct {
	fresh   link // with the states of the other blocks
	touched bool
	state   Query
}

// Block returns the part that belongs to the block with that id.
func (a Lesson) Block(id string) Block {
	others := Lesson{Lang: a.Lang, Name: a.Name, states: a.without(id)}
	b := Block{fresh: others.link().with("ex", id).at(id)}
	if i := slices.IndexFunc(a.states, func(s state) bool { return s.id == id }); i >= 0 {
		b.touched, b.state = true, a.states[i].Query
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
	marks := Marks{Form: b.fresh.String()}
	marks.Checked = b.state.get("do") != "mark" && (b.state.has("do") || b.state.has("square"))
	for _, p := range study.MapSquares() {
		if slices.Contains(b.state.values["square"], p.String()) {
			marks.Squares = append(marks.Squares, p)
		}
	}
	return marks
}
