package block

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A Lesson is a text whose blocks have been read.
type Lesson struct {
	*data.Lesson
	Picture   game.Position // its first board, which stands for it in the list of lessons and in a link's preview
	Exercises []Exercise
	Ticks     []string // under which a browser remembers each exercise, in any language

	language *data.Language
	blocks   []Block        // one for each passage
	ids      map[int]string // of the blocks that have a state, by their places
	guesses  int            // read so far
}

// prose is a passage that is no block.
type prose data.HTML

func (p prose) Draw(part.Context, address.Block) (part.Reply, error) {
	return part.Show(data.HTML(p)), nil
}

// Read reads the blocks of a text. An error names the file and the line.
func Read(l *data.Language, text *data.Lesson) (*Lesson, error) {
	lesson := &Lesson{Lesson: text, language: l, ids: map[int]string{}}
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

// Draw returns the passages in the state that the address gives them, with the worst status among them.
func (l *Lesson) Draw(c part.Context, a address.Lesson) ([]templ.Component, part.Reply, error) {
	whole := part.Show(nil)
	for _, id := range a.Touched() {
		whole.Anchor = id
	}
	body := make([]templ.Component, len(l.blocks))
	for i, b := range l.blocks {
		reply, err := b.Draw(c, a.Block(l.ids[i]))
		if err != nil {
			return nil, part.Reply{}, err
		}
		body[i], whole.Status = reply.Content, max(whole.Status, reply.Status)
	}
	return body, whole, nil
}

// A dealer is a block that deals at random.
type dealer interface {
	// deals returns the address that deals, and those that it may lead to.
	deals(address.Block) (deal string, choices []string)
}

// AddDeals adds what each block that deals at random may deal, by the address that deals.
func (l *Lesson) AddDeals(all map[string][]string) {
	a := address.Lesson{Lang: l.language.Code, Name: l.Name}
	for i, b := range l.blocks {
		if d, ok := b.(dealer); ok {
			deal, choices := d.deals(a.Block(l.ids[i]))
			all[deal] = choices
		}
	}
}

// WithID returns the block whose state goes by that id, or nil.
func (l *Lesson) WithID(id string) Block {
	for i, own := range l.ids {
		if own == id {
			return l.blocks[i]
		}
	}
	return nil
}
