package block

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A Lesson is a text whose blocks have been read.
type Lesson struct {
	*data.Lesson
	Exercises []Exercise
	Ticks     []string // under which a browser remembers each exercise, in any language

	language *data.Language
	blocks   []Block        // one for each passage
	places   map[string]int // of the blocks that have an id
}

// prose is a passage that is no block.
type prose data.HTML

func (p prose) Draw(part.Context, address.Block) (part.Reply, error) {
	return part.Show(data.HTML(p)), nil
}

// Read reads the blocks of a text. An error names the file and the line.
func Read(l *data.Language, text *data.Lesson) (*Lesson, error) {
	lesson := &Lesson{Lesson: text, language: l, places: map[string]int{}}
	for _, passage := range text.Passages {
		b, err := lesson.read(passage)
		if err != nil {
			return nil, fmt.Errorf("data/%s:%w", text.File, err)
		}
		lesson.blocks = append(lesson.blocks, b)
	}
	return lesson, nil
}

func (l *Lesson) read(p data.Passage) (Block, error) {
	if p.Fence == nil {
		return prose(p.Prose), nil
	}
	read, ok := kinds[p.Fence.Kind]
	if !ok {
		return nil, data.ErrorAt(p.Fence.Line, "there is no kind of block called %q", p.Fence.Kind)
	}
	f := newFields(l, p.Fence)
	b := read(f)
	return b, f.finish()
}

// Untouched draws every passage as it is before a visitor does anything.
func (l *Lesson) Untouched(c part.Context) ([]templ.Component, error) {
	a := address.Lesson{Lang: c.L.Code, Name: l.Name}
	ids := make([]string, len(l.blocks))
	for id, place := range l.places {
		ids[place] = id
	}
	body := make([]templ.Component, len(l.blocks))
	for i, b := range l.blocks {
		reply, err := b.Draw(c, a.Block(ids[i]))
		if err == nil {
			body[i], err = templates.Freeze(reply.Content)
		}
		if err != nil {
			return nil, fmt.Errorf("data/%s:%d: %w", l.File, l.Passages[i].Fence.Line, err)
		}
	}
	return body, nil
}

// Find returns the block with that id, and its place among the passages.
func (l *Lesson) Find(id string) (b Block, place int, ok bool) {
	place, ok = l.places[id]
	if !ok {
		return nil, 0, false
	}
	return l.blocks[place], place, true
}
