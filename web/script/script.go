// Package script gives the browser its script: a bundle, after the data that it
// needs. The sources are beside this file, and README.md describes them. It is not for import.
package script

import (
	"encoding/json"

	"github.com/tactix-game/tactix/tablebase/game"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/block"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/part"
	"github.com/tactix-game/tactix/web/static"
)

// FromServer is what a script is told once, for all pages. ui/fromserver.js reads it.
type FromServer struct {
	Words  map[string]any `json:"words"`
	Course []lesson       `json:"course"`
	Home   string         `json:"home"` // what the address of every page begins with
}

// A lesson is what game/course.js knows of one.
type lesson struct {
	Name  string       `json:"name"`
	Side  bool         `json:"side"`
	Tasks []block.Task `json:"tasks"`
}

func course(ed *page.Edition, canPlay func(game.Position, game.Rule) bool) (lessons []lesson) {
	for _, l := range ed.Course() {
		lessons = append(lessons, lesson{l.Name, l.Side, l.Tasks(canPlay)})
	}
	return lessons
}

func inFile(p game.Position, _ game.Rule) bool { return part.ScriptCanPlay(p) }

// Site returns the script of a language's pages.
func Site(ed *page.Edition) string {
	told := FromServer{words(ed.Language, siteWords), course(ed, ed.Holds), address.Of(ed.Code, "")}
	return told.before(static.SiteScript)
}

// File returns the script of its take-home file.
func File(ed *page.Edition) string { return ForFile(ed).before(static.FileScript) }

// ForFile returns what that script is told.
func ForFile(ed *page.Edition) FromServer {
	return FromServer{words(ed.Language, fileWords), course(ed, inFile), "#/"}
}

func (f FromServer) before(bundle string) string {
	text, _ := json.Marshal(f) // plain values. It escapes "<", so no word can end a script element
	return "self.fromServer=" + string(text) + ";" + bundle
}
