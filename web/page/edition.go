package page

import (
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/web/block"
	"github.com/tactix-game/tactix/web/part"
)

// An Edition is all the pages in one language.
type Edition struct {
	*data.Language
	*common
	lessons  []*block.Lesson
	teachers *block.Lesson
	plans    map[string]*block.Plan
}

// common is what the editions share.
type common struct {
	db        *tablebase.DB
	languages []*data.Language
	classroom string // the scheme and host at which a class reaches the site, if one does
	pools     func() ([len(study.Levels)]study.Pool, error)
	atlases   [2]func() (study.Atlas, error) // by rule
}

// Editions reads the lessons of each language. A mistake in one is an error.
func Editions(db *tablebase.DB, languages []*data.Language, classroom string) (editions []*Edition, err error) {
	c := &common{db: db, languages: languages, classroom: classroom, pools: part.Lazily(db, study.Pools)}
	for _, rule := range rules {
		c.atlases[rule] = part.Lazily(db, func(v *tablebase.View) (study.Atlas, error) { return study.Survey(v, rule) })
	}
	for _, l := range languages {
		ed := &Edition{Language: l, common: c, lessons: make([]*block.Lesson, len(l.Lessons))}
		for i, text := range l.Lessons {
			if ed.lessons[i], err = block.Read(l, text); err != nil {
				return nil, err
			}
		}
		if ed.teachers, err = block.Read(l, l.Teachers); err != nil {
			return nil, err
		}
		ed.plans = map[string]*block.Plan{}
		for _, text := range l.Plans {
			if ed.plans[text.Name], err = block.ReadPlan(text, ed.Course()); err != nil {
				return nil, err
			}
		}
		editions = append(editions, ed)
	}
	return editions, nil
}

// Languages returns every language of the site, this edition's first.
func (ed *Edition) Languages() []*data.Language {
	others := slices.DeleteFunc(slices.Clone(ed.languages), func(l *data.Language) bool { return l == ed.Language })
	return append([]*data.Language{ed.Language}, others...)
}

// Holds reports whether the site can play from a position. With a file that cannot be read, it cannot.
func (ed *Edition) Holds(p game.Position, rule game.Rule) bool {
	holds, err := part.InView(ed.db, func(v *tablebase.View) (bool, error) { return v.Holds(p, rule), nil })
	return err == nil && holds
}

// Course returns the lessons, with their blocks read.
func (ed *Edition) Course() []*block.Lesson { return ed.lessons }
