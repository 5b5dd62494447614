package page

import (
	"slices"
	"strings"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/block"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/problem"
)

func worksheetPage(r request, a address.Worksheet) (part.Reply, error) {
	forPupils := a.For == address.Pupils
	var err error
	var subject string
	var items []part.Printed
	var typed []study.Typed
	var unread error // there is then no sheet, and the teacher's text stays in its field
	switch a.Source {
	case address.NewPuzzles:
		return dealSheet(r, a)
	case address.Puzzles:
		subject = r.L.S("puzzles.level", a.Level)
		items, err = printPuzzles(r.Context, a.Puzzles, forPupils)
	case address.FromLesson:
		subject, items, err = printLesson(r, a.Lesson)
	case address.ExitQuiz:
		quiz := study.ExitQuizzes[a.Period-1]
		subject, r.BeforeNim = r.L.S("worksheet.quiz", a.Period), quiz.BeforeNim
		items, err = printPuzzles(r.Context, quiz.Questions, forPupils)
	case address.OwnText:
		typed, unread = study.ReadSheet(r.View, a.Text, a.Layout, a.Rule)
		for _, t := range typed {
			a.Puzzles = append(a.Puzzles, study.Exercise{Question: t.Question, Position: t.Position, Rule: t.Rule})
		}
		items, err = printPuzzles(r.Context, a.Puzzles, forPupils)
	}
	if problem.IsServerError(unread) || unread != nil && a.For != address.Both {
		err = unread
	}
	if err != nil {
		return part.Reply{}, err
	}
	view := worksheetForms(r.edition, a, unread)
	if len(typed) > 0 {
		view.Read, a = howRead(r.L, typed), a.Listing(typed)
	}
	if len(items) > 0 {
		view.Sheet, view.Copies = sheet(r.L, subject, items), copies(r, a.For, a)
		view.Sheet.Brief = a.Source == address.ExitQuiz
	}
	if a.Source == address.Puzzles && a.Count > len(items) {
		view.Shortage = r.L.T("worksheet.no-more", len(items))
	}
	return part.Reply{Status: problem.Status(unread), Content: view.Draw(r.L)}, nil
}

// dealSheet redirects to a new sheet of puzzles.
func dealSheet(r request, a address.Worksheet) (part.Reply, error) {
	pools, err := r.edition.pools()
	if err != nil {
		return part.Reply{}, err
	}
	dealt := address.Worksheet{Lang: a.Lang, Source: address.Puzzles, Level: a.Level, Count: a.Count}
	dealt.Puzzles = pools[a.Level-1].Deal(part.NewRand(), a.Count)
	return part.Reply{}, part.Redirect(a.For.Copy(dealt))
}

// printPuzzles finds no reason twice, and none for pupils, since one may take a proof by cases.
func printPuzzles(c part.Context, puzzles []study.Exercise, forPupils bool) (items []part.Printed, err error) {
	items = make([]part.Printed, len(puzzles))
	for i, puzzle := range puzzles {
		if first := slices.Index(puzzles, puzzle); first < i {
			items[i] = items[first]
		} else if items[i], err = printPuzzle(c, puzzle, forPupils); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func printPuzzle(c part.Context, puzzle study.Exercise, forPupils bool) (part.Printed, error) {
	key, err := puzzle.Key(c.View)
	if err != nil {
		return part.Printed{}, err
	}
	if forPupils {
		return part.PrintQuestion(c.L, key), nil
	}
	return part.Print(c, key)
}

func printLesson(r request, name string) (title string, items []part.Printed, err error) {
	i := slices.IndexFunc(r.edition.lessons, func(l *block.Lesson) bool { return l.Name == name })
	if i < 0 {
		return "", nil, address.ValueError{Name: "lesson", Value: name}
	}
	r.BeforeNim = slices.ContainsFunc(r.edition.lessons[i+1:], func(l *block.Lesson) bool { return l.Name == "nim" })
	lesson := r.edition.lessons[i]
	for _, e := range lesson.Exercises {
		printed, err := e.Print(r.Context)
		if err != nil {
			return "", nil, err
		}
		items = append(items, printed...)
	}
	return lesson.Title, items, nil
}

// howRead counts the positions in a teacher's text, and names the lines that became one.
func howRead(l *data.Language, typed []study.Typed) []data.Phrase {
	var spans []string
	for _, t := range typed {
		if t.Last > t.First {
			spans = append(spans, l.S("worksheet.span", t.First, t.Last))
		}
	}
	words := []data.Phrase{l.T("worksheet.read", len(typed))}
	if spans == nil {
		return words
	}
	return append(words, l.T("worksheet.joined", data.Text(strings.Join(spans, l.S("site.comma")+" "))))
}

func sheet(l *data.Language, subject string, items []part.Printed) *templates.Sheet {
	s := &templates.Sheet{Subject: subject}
	usualSide, _ := game.TacTix.Start().Size()
	var explained []game.Kind
	for _, item := range items {
		kind := item.Position.Kind()
		if !slices.Contains(explained, kind) {
			explained, s.Rules = append(explained, kind), append(s.Rules, l.T("sheet."+kind.String()))
		}
		if kind == game.TacTix {
			rows, cols := item.Position.Size()
			s.Side = max(s.Side, usualSide, rows, cols)
		}
		if item.UsesHeaps {
			s.Legend = l.T("key.legend")
		}
		if item.UsesCard && s.Card == nil {
			s.Card = new(part.Strategy(l))
		}
		s.Items = append(s.Items, item.Item)
	}
	s.Rules = append(s.Rules, l.T("sheet.ending"))
	return s
}

func worksheetForms(ed *Edition, a address.Worksheet, unread error) templates.Worksheet {
	l := ed.Language
	f := templates.Worksheet{
		Action:      address.Of(l.Code, "worksheet"),
		PuzzlesOpen: a.Source == address.Puzzles,
		LessonOpen:  a.Source == address.FromLesson,
		OwnOpen:     a.Source == address.OwnText,
		Levels:      templates.Numbers(l, 1, len(study.Levels), a.Level),
		Counts:      templates.Numbers(l, 1, study.MaxItems, a.Count),
		Rules:       optionsOf(l, "rule.", rules, a.Rule),
		Layouts:     optionsOf(l, "layout.", []study.Layout{study.Ask, study.Positions, study.Grids}, a.Layout),
		Own: templates.PositionField{
			Label: l.S("worksheet.positions"), Text: a.Text, Example: "1100/0110\n111/101",
			Problem: problem.Words(l, unread), Focus: true,
		},
	}
	for _, lesson := range ed.lessons {
		if len(lesson.Exercises) > 0 {
			option := templates.Option{Value: lesson.Name, Label: lesson.Title, Selected: lesson.Name == a.Lesson}
			f.Lessons = append(f.Lessons, option)
		}
	}
	return f
}
