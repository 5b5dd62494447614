package takehome

import (
	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/tablebase/play"
	"github.com/tactix-game/tactix/templates"
)

// words returns the messages that the script says, as markup with their holes still open.
func words(l *data.Language) map[string]string {
	ids := []string{
		"language.digits", "board.take", "board.heap", "board.queen", "play.proceed", "exercise.which", "exercise.choose",
		"illegal.nothing", "illegal.line", "illegal.gap", "illegal.heap", "illegal.uneven", "illegal.uneven-many",
		"hint.idea", "hint.lost", "hint.win", "hint.loss", "review.clean",
		"grade.won", "grade.right", "grade.wrong", "grade.slipped",
		"feedback.right", "feedback.wrong", "feedback.refuted", "feedback.slipped", "feedback.another",
	}
	for _, seat := range []play.Seat{play.You, play.Computer, play.First, play.Second} {
		for _, prefix := range []string{"turn.", "won.", "took.", "ended.", "slip."} {
			ids = append(ids, prefix+string(seat))
		}
	}
	all := map[string]string{}
	for _, id := range ids {
		all[id] = markup(l.T(id, data.Text("{0}"), data.Text("{1}"), data.Text("{2}")))
	}
	for _, o := range play.Opponents {
		all["opponent.about."+string(o)] = markup(l.T("opponent.about."+string(o), play.LearnerSight))
	}
	return all
}

func markup(p data.Phrase) string {
	text, _ := templates.Freeze(p) // a phrase fails only if its writer does
	return string(text)
}
