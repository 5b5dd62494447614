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
)

// A Plan is one period, as a row of screens. Its presentation and its pack are both drawn from those.
type Plan struct {
	*data.Lesson
	Screens []Screen
}

// A Screen is one question about one board.
type Screen struct {
	Minutes       int
	Ask, Do, Slip data.HTML
	Answer        templ.Component
	Write         data.HTML // what the pupils' sheet asks them to write, if anything
	Game          play.Game
	Move          game.Move // that the answer argues for, if it names one
	Exercise      Exercise  // of a lesson, which goes on the pupils' sheet

	quiz *quiz // if the exercise is answered by choosing, and not by playing
}

// ReadPlan reads the screens of a plan, which may use the blocks of lessons. An error names the file and the line.
func ReadPlan(text *data.Lesson, lessons []*Lesson) (*Plan, error) {
	plan := &Plan{Lesson: text}
	for _, passage := range text.Passages {
		if passage.Fence == nil || passage.Fence.Kind != "screen" {
			return nil, fmt.Errorf("data/%s: after its summary, a plan has only screens", text.File)
		}
		f := newFields(&Lesson{}, passage.Fence)
		plan.Screens = append(plan.Screens, readScreen(f, lessons))
		if err := f.finish(); err != nil {
			return nil, fmt.Errorf("data/%s:%w", text.File, err)
		}
	}
	return plan, nil
}

func readScreen(f *fields, lessons []*Lesson) (s Screen) {
	f.need("minutes", "ask", "do", "slip")
	use := f.one("use")
	if use.Value != "" {
		f.check(use.Line, s.use(use.Value, lessons))
	}
	if s.Game.Start.Empty() {
		kind, rule := f.gameAndRule()
		s.Game.Start, s.Game.Rule = f.position(kind), rule
	}
	s.Game.Opponent = word(f, "opponent", play.Expert, play.Human)
	var err error
	if move := f.one("move"); move.Value != "" {
		s.Move, err = notation.ParseMove(s.Game.Start, move.Value)
		f.check(move.Line, err)
	}
	minutes := f.one("minutes")
	s.Minutes, err = strconv.Atoi(minutes.Value)
	f.check(minutes.Line, err)
	s.Ask, s.Do, s.Slip = f.one("ask").HTML.Inline(), f.one("do").HTML, f.one("slip").HTML
	s.Write = f.one("write").HTML.Inline()
	if s.Answer == nil {
		f.need("answer")
	}
	if own := f.paragraphs("answer"); own != "" {
		s.Answer = own
	}
	return s
}

// use takes what it can from a lesson's block, which is named like who-wins#tree.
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
		s.Game, s.Move, s.Answer = b.Game(), b.explained, b.task.Why
	case quiz:
		s.Game, s.Answer, s.quiz = play.Game{Start: b.position, Rule: b.rule}, b.task.Why, &b
	case freeGame:
		s.Game = play.Game{Start: b.preset.Start, Rule: b.preset.Rule}
	}
	return nil
}
