package address

import (
	"slices"
	"strings"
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

// ParseLesson reads the address of the lesson with that name. It passes over the state of a block that the
// lesson does not have.
func ParseLesson(q Query, name string, has func(id string) bool) (Lesson, error) {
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
		if id := own.get("ex"); has(id) {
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

// Block returns the part that belongs to the block with that id.
func (a Lesson) Block(id string) Block {
	others := Lesson{Lang: a.Lang, Name: a.Name, states: a.without(id)}
	b := Block{fresh: others.link().with("ex", id).at(id)}
	if i := slices.IndexFunc(a.states, func(s state) bool { return s.id == id }); i >= 0 {
		b.touched, b.state = true, a.states[i].Query
	}
	return b
}
