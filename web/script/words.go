package script

import (
	"html"

	"github.com/tactix-game/tactix/data"
)

// The messages that each script says, by how their ids begin.
var (
	siteWords = []string{
		"language.digits", "site.comma", "took.", "nth.", "parity.", "coach.", "ending.", "trap.", "picture.", "illegal.",
		"opponent.", "notice.", "offline.", "progress.",
	}
	fileWords = append([]string{
		"board.", "rule.", "play.proceed", "play.how.", "play.begin.", "exercise.", "error.title", "error.notfound",
		"error.home", "error.address", "error.value", "error.pieces", "notation.", "game.", "lookup.", "verdict.",
		"outcome.", "player.", "play.undo", "setup.game", "setup.title", "puzzles.", "question.", "idea.", "solution.",
		"download.file.", "reason.case", "class-proof.title", "class-proof.sheet", "class-proof.part",
		"class-proof.checker", "review.", "grade.", "feedback.", "turn.", "won.", "ended.", "slip.",
	}, siteWords...)
)

// counting are the messages that have a form of their own for one.
var counting = []string{"puzzles.count", "solution.moves", "verdict.ways", "verdict.length"}

// words returns messages as markup with their holes still open, and the titles of the lessons.
func words(l *data.Language, prefixes []string) map[string]string {
	holes := []any{data.Text("{0}"), data.Text("{1}"), data.Text("{2}"), data.Text("{3}")}
	all := map[string]string{}
	for _, prefix := range prefixes {
		for _, id := range l.Messages(prefix) {
			all[id] = string(l.T(id, holes...).HTML())
		}
	}
	for _, id := range counting {
		if all[id] != "" {
			all[id+".one"] = string(l.T(id, 1, holes[1]).HTML())
		}
	}
	for _, lesson := range l.Lessons {
		all["lesson."+lesson.Name] = html.EscapeString(lesson.Title)
	}
	return all
}
