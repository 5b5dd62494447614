package web

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/a-h/templ"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/tablebase/notation"
	"github.com/tactix-game/tactix/tablebase/study"
	"github.com/tactix-game/tactix/templates"
)

func worksheetPage(r *request) (templ.Component, error) {
	r.name("worksheet")
	const onOnePage = 8 // with the blank board
	w := templates.Worksheet{Text: r.Get("text"), Link: r.Origin + "/" + r.L.Code + r.Here.String()}
	var levelErr, countErr, ruleErr error
	w.Level, levelErr = r.level()
	w.Count, countErr = r.number("count", 1, templates.MaxItems, onOnePage)
	w.Rule, ruleErr = r.rule(game.Misere)
	err := cmp.Or(levelErr, countErr, ruleErr)
	switch {
	case err != nil:
	case r.Has("text"):
		err = r.pastedItems(&w)
	case r.Has("lesson"):
		err = r.lessonItems(&w)
	case r.Has("q"):
		err = r.dealtItems(&w)
	default:
		err = r.deal(w.Level, w.Count)
	}
	return w.Draw(r.L), err
}

// deal redirects to a new sheet. Its address holds the puzzles themselves, so
// that it gives the same sheet for good.
func (r *request) deal(level, count int) error {
	pools, err := r.site.pools()
	if err != nil {
		return err
	}
	to := templates.At(r.L, "worksheet").WithInt("level", level)
	for _, p := range pools[level-1].Deal(newRand(), count) {
		to = to.With("q", string(p.Question)+":"+p.Position.String())
	}
	return redirect(to)
}

func (r *request) dealtItems(w *templates.Worksheet) error {
	if w.Count = len(r.Values["q"]); w.Count > templates.MaxItems {
		return errManyItems
	}
	for _, text := range r.Values["q"] {
		ask, pos, _ := strings.Cut(text, ":")
		if q := study.Question(ask); q != study.Side && q != study.Find {
			return valueError{"q", text}
		}
		if err := r.addItem(w, study.Question(ask), pos); err != nil {
			return err
		}
	}
	return nil
}

func (r *request) addItem(w *templates.Worksheet, q study.Question, text string) error {
	p, err := notation.Parse(game.TacTix, text)
	if err != nil {
		return err
	}
	answer, err := r.solve(study.Puzzle{Question: q, Position: p}, w.Rule)
	w.Items = append(w.Items, templates.Item{Question: q, Answer: answer})
	return err
}

func (r *request) lessonItems(w *templates.Worksheet) error {
	if w.Lesson = r.L.Lesson(r.Get("lesson")); w.Lesson == nil {
		return valueError{"lesson", r.Get("lesson")}
	}
	for _, b := range w.Lesson.Exercises() {
		item := templates.Item{Question: study.Question(b.Kind), Why: b.Why}
		var err error
		if item.Answer, err = r.view.Rank(b.Start, b.Rule); err == nil && b.Kind == data.Squares {
			item.Squares, err = r.losingSquares(b.Rule)
		}
		if err != nil {
			return err
		}
		w.Items = append(w.Items, item)
	}
	return nil
}

// pastedItems reads a teacher's own positions. If one is wrong there is no
// sheet, and the text stays in its field.
func (r *request) pastedItems(w *templates.Worksheet) error {
	pastes := splitPaste(w.Text)
	if len(pastes) > templates.MaxItems {
		w.Problem = r.explain(errManyItems)
		return nil
	}
	for _, paste := range pastes {
		if err := r.addItem(w, study.Side, paste.text); ours(err) {
			return err
		} else if err != nil {
			w.Items, w.Problem = nil, r.L.T("worksheet.line", paste.line, r.explain(err))
			break
		}
	}
	return nil
}

// A paste is the text of one position, and the line on which it begins.
type paste struct {
	line int
	text string
}

var wholePosition = regexp.MustCompile(`/|^\s*\p{Nd}\s*[xX×]\s*\p{Nd}\s*$`)

// splitPaste takes a line with slashes or a size for a position of its own, and
// other lines, up to a blank one, for the rows of a grid. There is always one.
func splitPaste(text string) (pastes []paste) {
	inGrid := false
	for i, line := range strings.Split(text, "\n") {
		switch whole := wholePosition.MatchString(line); {
		case strings.Trim(line, " \r") == "": // not tabs: they are empty cells
			inGrid = false
		case inGrid && !whole:
			pastes[len(pastes)-1].text += "\n" + line
		default:
			pastes, inGrid = append(pastes, paste{i + 1, line}), !whole
		}
	}
	if pastes == nil {
		return []paste{{line: 1}}
	}
	return pastes
}
