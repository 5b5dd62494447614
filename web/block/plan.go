package block

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/study"
)

// A Plan is one period, as a row of screens. Its presentation and its pack are both drawn from those.
type Plan struct {
	*data.Lesson
	Screens []Screen
	Words   data.HTML // that the pupils' sheet uses, explained at its head
	Open    Screen    // the sheet's last task, for those who finish early. It is only on paper
	Quiz    study.ExitQuiz
	Why     []Screen // the quiz's written questions
}

// HasQuiz reports whether the period ends with an exit quiz.
func (p *Plan) HasQuiz() bool { return len(p.Quiz.Questions) > 0 }

// ReadPlan reads the blocks of a plan, which may use those of lessons. An error names the file and the line.
func ReadPlan(text *data.Lesson, lessons []*Lesson) (*Plan, error) {
	plan := &Plan{Lesson: text, Quiz: study.QuizOf(text.Name)}
	for _, passage := range text.Passages {
		if passage.Fence == nil {
			return nil, fmt.Errorf("data/%s: after its summary, a plan has only blocks", text.File)
		}
		f := newFields(&Lesson{}, passage.Fence)
		plan.read(passage.Fence.Kind, f, lessons)
		if err := f.finish(); err != nil {
			return nil, fmt.Errorf("data/%s:%w", text.File, err)
		}
	}
	if err := plan.check(); err != nil {
		return nil, fmt.Errorf("data/%s: %w", text.File, err)
	}
	return plan, nil
}

// check holds a plan to the bell.
func (p *Plan) check() error {
	const longestCore = 35 // minutes, of 45
	core, skipped := 0, 0
	for _, s := range p.Screens {
		if s.Skip {
			skipped++
		} else {
			core += s.Minutes
		}
	}
	switch {
	case core > longestCore:
		return fmt.Errorf("the core takes %d minutes, and may take %d", core, longestCore)
	case skipped != 1:
		return fmt.Errorf("%d screens say skip, and exactly one must", skipped)
	case p.Open.Write == "":
		return errors.New("a plan needs a sheet, with an open task")
	}
	return nil
}

func (p *Plan) read(kind string, f *fields, lessons []*Lesson) {
	switch {
	case kind == "screen":
		p.Screens = append(p.Screens, readScreen(f, lessons))
	case kind == "sheet":
		f.need("words", "write")
		p.Words, p.Open = f.one("words").HTML.Inline(), readProblem(f, lessons)
	case kind == "quiz":
		f.need("write")
		p.Why = append(p.Why, readProblem(f, lessons))
	case slices.Contains([]string{"diagram", "gallery"}, kind) && len(p.Screens) > 0:
		last := &p.Screens[len(p.Screens)-1]
		last.pictures = append(last.pictures, kinds[kind](f))
	default:
		f.check(f.line, fmt.Errorf("a plan has no use for the block %q here", kind))
	}
}
