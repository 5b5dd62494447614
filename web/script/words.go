package script

import (
	"html"

	"github.com/tactix-game/tactix/data"
)

// The messages that each script says, by how their ids begin.
var (
	siteWords = []string{
		"language.digits", "site.comma", "took.", "nth.", "parity.", "reason.stop-", "coach.", "ending.",
		"trap.", "picture.", "illegal.", "opponent.", "notice.", "offline.", "progress.",
	}
	fileWords = append([]string{
		"board.", "rule.", "play.proceed", "play.how.", "play.begin.", "exercise.", "error.title", "error.notfound",
		"error.home", "error.address", "error.value", "error.pieces", "notation.", "game.", "lookup.", "verdict.",
		"outcome.", "player.", "play.undo", "setup.game", "setup.title", "puzzles.", "question.", "idea.", "solution.",
		"download.file.", "reason.case", "class-proof.title", "class-proof.sheet", "class-proof.part",
		"class-proof.checker", "review.", "grade.", "feedback.", "turn.", "won.", "ended.", "slip.",
	}, siteWords...)
)

// words returns messages as markup with their holes still open, and the titles of the lessons. game/words.js reads them.
func words(l *data.Language, prefixes []string) map[string]any {
	all := map[string]any{"language.code": l.Code}
	for _, prefix := range prefixes {
		for _, id := range l.Messages(prefix) {
			if forms := l.Forms(id); len(forms) > 1 {
				all[id] = forms
			} else {
				all[id] = forms["other"]
			}
		}
	}
	for _, lesson := range l.Lessons {
		all["lesson."+lesson.Name] = html.EscapeString(lesson.Title)
	}
	return all
}
