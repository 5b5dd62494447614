package web

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
)

func lessonsPage(r *request) (templ.Component, error) {
	r.name("lessons")
	return templates.Lessons(r.L), nil
}

// lessonPage returns the page of a lesson. The address holds the state of at
// most one block, so all the others are drawn only once.
func (s *Site) lessonPage(l *data.Language, lesson *data.Lesson) page {
	untouched := lazily(s.db, func(v *tablebase.View) ([]templ.Component, error) {
		// With at=0, a game that the computer begins waits to be asked.
		r := &request{Page: templates.Page{L: l}, query: query{url.Values{"at": {"0"}}}, site: s, view: v}
		return r.blocks(lesson)
	})
	return func(r *request) (templ.Component, error) {
		r.Title, r.About = l.S("site.title", data.Text(lesson.Title)), lesson.About
		blocks, err := untouched()
		if id := r.Get("ex"); id != "" && err == nil {
			i := slices.Index(lesson.Blocks, lesson.Block(id))
			if i < 0 {
				return nil, valueError{"ex", id}
			}
			r.Here.Anchor, blocks = id, slices.Clone(blocks)
			blocks[i], err = r.block(lesson, lesson.Blocks[i])
		}
		return templates.Lesson(l, lesson, blocks), err
	}
}

// blocks draws all the blocks of a text.
func (r *request) blocks(text *data.Lesson) ([]templ.Component, error) {
	blocks := make([]templ.Component, len(text.Blocks))
	for i, b := range text.Blocks {
		block, err := r.block(text, b)
		if err == nil {
			blocks[i], err = templates.Freeze(block)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", text.File, b.Line, err)
		}
	}
	return blocks, nil
}
