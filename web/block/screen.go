package block

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A Screen is one question of a plan, about one board.
type Screen struct {
	Minutes       int
	Skip          bool // it is the one to leave out when time is short
	Ask, Do, Slip data.HTML
	Write         data.HTML // what pupils are asked to write, if anything
	Game          play.Game
	Move          game.Move // that the answer argues for, if it names one
	Exercise      Exercise  // of a lesson, which goes on the pupils' sheet

	answer   data.HTML
	argument data.HTML // borrowed from the lessons
	pictures []Block   // of what the answer names
	quiz     *quiz     // if the exercise is answered by choosing, and not by playing
}

func readScreen(f *fields, lessons []*Lesson) Screen {
	f.need("minutes", "ask", "do", "slip")
	s := readProblem(f, lessons)
	s.Skip = word(f, "skip", "no", "yes") == "yes"
	s.Game.Opponent = word(f, "opponent", play.Expert, play.Human)
	minutes := f.one("minutes")
	var err error
	s.Minutes, err = strconv.Atoi(minutes.Value)
	f.check(minutes.Line, err)
	s.Ask, s.Do, s.Slip = f.one("ask").HTML.Inline(), f.one("do").HTML, f.one("slip").HTML
	return s
}

// readProblem reads what a screen shares with a task on paper: a board, and the answer about it.
func readProblem(f *fields, lessons []*Lesson) (s Screen) {
	if use := f.one("use"); use.Value != "" {
		f.check(use.Line, s.use(use.Value, lessons))
	}
	if s.Game.Start.Empty() {
		kind, rule := f.gameAndRule()
		s.Game.Start, s.Game.Rule = f.position(kind), rule
	}
	if move := f.one("move"); move.Value != "" {
		var err error
		s.Move, err = notation.ParseMove(s.Game.Start, move.Value)
		f.check(move.Line, err)
	}
	s.Write = f.one("write").HTML.Inline()
	f.need("answer")
	s.answer = f.paragraphs("answer")
	for _, name := range f.all("argument") {
		i := slices.IndexFunc(lessons, func(l *Lesson) bool { return l.Arguments[name.Value] != "" })
		if i < 0 {
			f.check(name.Line, fmt.Errorf("no lesson has a paragraph with a link to argument:%s", name.Value))
			break
		}
		s.argument += lessons[i].Arguments[name.Value]
	}
	return s
}

// use takes the board of a lesson's block, which is named like who-wins#tree.
func (s *Screen) use(name string, lessons []*Lesson) error {
	lessonName, id, _ := strings.Cut(name, "#")
	i := slices.IndexFunc(lessons, func(l *Lesson) bool { return l.Name == lessonName })
	if i < 0 || lessons[i].WithID(id) == nil {
		return fmt.Errorf("no lesson has the block %s", name)
	}
	used := lessons[i].WithID(id)
	s.Exercise, _ = used.(Exercise)
	switch b := used.(type) {
	case question:
		s.Game, s.Move = b.Game(), b.explained
	case quiz:
		s.Game, s.quiz = play.Game{Start: b.position, Rule: b.rule}, &b
	case freeGame:
		s.Game = play.Game{Start: b.preset.Start, Rule: b.preset.Rule}
	}
	return nil
}

// Answer draws the answer, its pictures, and its argument.
func (s Screen) Answer(c part.Context) (templ.Component, error) {
	parts := []templ.Component{s.answer}
	for _, picture := range s.pictures {
		reply, err := picture.Draw(c, address.Block{})
		if err != nil {
			return nil, err
		}
		parts = append(parts, reply.Content)
	}
	return templ.Join(append(parts, s.argument)...), nil
}

// Print returns what a screen puts on the pupils' sheet.
func (s Screen) Print(c part.Context) ([]part.Printed, error) {
	switch {
	case s.Write != "":
		return []part.Printed{s.Written(c.L)}, nil
	case s.Exercise != nil:
		return s.Exercise.Print(c)
	}
	return nil, nil
}

// Written returns the task to write about. Its key repeats the task, and then answers it.
func (s Screen) Written(l *data.Language) part.Printed {
	board := templates.Board{Position: s.Game.Start, Use: templates.Picture}
	return part.Printed{Position: s.Game.Start, Item: templates.Item{
		Rule:     part.RuleName(l, s.Game.Rule),
		Question: templates.PrintedTask(l, board, s.Write),
		Answer:   s.Write,
		Why:      s.answer + s.argument,
	}}
}
