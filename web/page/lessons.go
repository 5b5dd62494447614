package page

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/block"
	"github.com/tactix-game/tactix/web/part"
)

// glossary is the lesson to which every other links.
const glossary = "glossary"

// A lesson is a text that is ready to serve.
type lesson struct {
	*block.Lesson
	address string
	// untouched draws the passages once. Drawing them for each visit makes
	// a lesson's handler over twenty times as slow.
	untouched func() ([]templ.Component, error)
}

func newLesson(db *tablebase.DB, l *data.Language, text *data.Lesson) (*lesson, error) {
	read, err := block.Read(l, text)
	if err != nil {
		return nil, err
	}
	return &lesson{
		Lesson:  read,
		address: address.Lesson{Lang: l.Code, Name: text.Name}.String(),
		untouched: part.Lazily(db, func(v *tablebase.View) ([]templ.Component, error) {
			return read.Untouched(part.Context{L: l, View: v})
		}),
	}, nil
}

func lessonsPage(r request) (part.Reply, error) {
	return part.Show(templates.Lessons(r.L, r.edition.lessonLinks(), block.Certificate(r.L))), nil
}

func (ed *Edition) lessonLinks() (links []templates.LessonLink) {
	for _, lesson := range ed.lessons {
		links = append(links, templates.LessonLink{
			Number:  ed.Number(lesson.Number),
			Name:    lesson.Name,
			Title:   lesson.Title,
			To:      lesson.address,
			Summary: lesson.Summary,
			Ticks:   lesson.Ticks,
			Side:    lesson.Side,
		})
	}
	return links
}

// page is the handler of a lesson.
func (s *lesson) page(r request) (part.Reply, error) {
	a, err := address.ParseLesson(r.query, s.Name, func(id string) bool { return s.WithID(id) != nil })
	if err != nil {
		return part.Reply{}, err
	}
	var reply part.Reply
	if only := s.WithID(r.region); only != nil {
		reply, err = only.Draw(r.Context, a.Block(r.region))
	} else {
		reply, err = s.whole(r, a)
	}
	reply.Title, reply.About, reply.Picture = part.Title(r.L, data.Text(s.Title)), s.About, s.Picture
	return reply, err
}

func (s *lesson) whole(r request, a address.Lesson) (part.Reply, error) {
	article, err := s.article()
	if err != nil {
		return part.Reply{}, err
	}
	body, reply, err := s.Draw(r.Context, a, article.Body)
	if err != nil {
		return part.Reply{}, err
	}
	article.Body = body
	article.Label = r.L.S("lessons.number", s.Number, len(r.L.Path(false)))
	if s.Side {
		article.Label = r.L.S("lessons.side")
	}
	if s.Name != glossary {
		article.Glossary = address.Lesson{Lang: r.L.Code, Name: glossary}.String()
	}
	reply.Content = templates.Lesson{Article: article, Neighbours: r.edition.neighbours(s)}.Draw(r.L)
	return reply, nil
}

func (s *lesson) article() (templates.Article, error) {
	body, err := s.untouched()
	return templates.Article{Name: s.Name, Title: s.Title, Summary: s.Summary, Sections: s.Sections, Body: body}, err
}

// neighbours leads along the main path, and from its end through the side paths, each of which leads back to the
// contents.
func (ed *Edition) neighbours(of *lesson) (list []templates.Neighbour) {
	i := slices.Index(ed.lessons, of)
	switch {
	case of.Side:
		list = append(list, templates.Neighbour{
			Rel: "prev", Label: ed.S("lessons.back"), Title: ed.S("lessons.title"), To: address.Of(ed.Code, "lessons"),
		})
	case i > 0:
		before := ed.lessons[i-1]
		list = append(list, templates.Neighbour{
			Rel: "prev", Label: ed.S("lessons.previous"), Title: before.Title, To: before.address,
		})
	}
	if i+1 == len(ed.lessons) {
		return append(list, templates.Neighbour{
			Rel: "next", Label: ed.S("lessons.end"), Title: ed.S("puzzles.title"), To: address.Of(ed.Code, "puzzles"),
		})
	}
	after, label := ed.lessons[i+1], ed.S("lessons.next")
	if after.Side {
		label = ed.S("lessons.side")
	}
	return append(list, templates.Neighbour{Rel: "next", Label: label, Title: after.Title, To: after.address})
}
