package page

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/block"
	"github.com/tactix-game/tactix/web/part"
)

// glossary is the lesson to which every other links.
const glossary = "glossary"

func lessonsPage(r request) (part.Reply, error) {
	return part.Show(templates.Lessons(r.L, r.edition.lessonLinks(), block.Certificate(r.L))), nil
}

func (ed *Edition) lessonLinks() (links []templates.LessonLink) {
	for _, lesson := range ed.lessons {
		links = append(links, templates.LessonLink{
			Number:  ed.Number(lesson.Number),
			Name:    lesson.Name,
			Title:   lesson.Title,
			To:      ed.addressOf(lesson),
			Summary: lesson.Summary,
			Picture: lesson.Picture,
			Reading: len(lesson.Tasks(ed.Holds)) == 0,
			Side:    lesson.Side,
		})
	}
	return links
}

func (ed *Edition) addressOf(lesson *block.Lesson) string {
	return address.Lesson{Lang: ed.Code, Name: lesson.Name}.String()
}

func lessonPage(r request, s *block.Lesson) (part.Reply, error) {
	a, err := address.ParseLesson(r.query, s.Name, func(id string) bool { return s.WithID(id) != nil })
	if err != nil {
		return part.Reply{}, err
	}
	var reply part.Reply
	if only := s.WithID(r.region); only != nil {
		reply, err = only.Draw(r.Context, a.Block(r.region))
	} else {
		reply, err = wholeLesson(r, s, a)
	}
	reply.Title, reply.About, reply.Picture = part.Title(r.L, data.Text(s.Title)), s.About, s.Picture
	return reply, err
}

func wholeLesson(r request, s *block.Lesson, a address.Lesson) (part.Reply, error) {
	body, reply, err := s.Draw(r.Context, a)
	if err != nil {
		return part.Reply{}, err
	}
	article := templates.Article{Name: s.Name, Title: s.Title, Summary: s.Summary, Body: body}
	article.Label = r.L.S("lessons.number", s.Number, len(r.L.Path(false)))
	article.HasTasks = len(s.Tasks(r.edition.Holds)) > 0
	if s.Side {
		article.Label = r.L.S("lessons.side")
	}
	if s.Name != glossary {
		article.Glossary = address.Lesson{Lang: r.L.Code, Name: glossary}.String()
	}
	reply.Content = templates.Lesson{Article: article, Neighbours: r.edition.neighbours(s)}.Draw(r.L)
	return reply, nil
}

// neighbours leads along the main path, and from its end through the side paths, each of which leads back to the
// list of lessons.
func (ed *Edition) neighbours(of *block.Lesson) (list []templates.Neighbour) {
	add := func(rel, label, title, to string) {
		list = append(list, templates.Neighbour{Rel: rel, Label: label, Title: title, To: to})
	}
	i := slices.Index(ed.lessons, of)
	switch {
	case of.Side:
		add("prev", ed.S("lessons.back"), ed.S("lessons.title"), address.Of(ed.Code, "lessons"))
	case i > 0:
		add("prev", ed.S("lessons.previous"), ed.lessons[i-1].Title, ed.addressOf(ed.lessons[i-1]))
	}
	switch rest := ed.lessons[i+1:]; {
	case len(rest) == 0:
		add("next", ed.S("lessons.end"), ed.S("puzzles.title"), address.Of(ed.Code, "puzzles"))
	case rest[0].Side:
		add("next", ed.S("lessons.side"), rest[0].Title, ed.addressOf(rest[0]))
	default:
		add("next", ed.S("lessons.next"), rest[0].Title, ed.addressOf(rest[0]))
	}
	return list
}
