// Package script gives the browser its script: a bundle, after the data that Go hands
// to it. The sources are beside this file, and README.md describes them. It is not for import.
package script

import (
	"encoding/json"

	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/page"
	"github.com/tactix-game/tactix/web/static"
)

// Handed is what a script is told once, for all pages. ui/handed.js reads it.
type Handed struct {
	Words  map[string]string `json:"words"`
	Cards  Cards             `json:"cards"`
	Course []lesson          `json:"course"`
	Home   string            `json:"home"` // what the address of every page begins with
}

// A lesson is what game/course.js knows of one.
type lesson struct {
	Name  string   `json:"name"`
	Side  bool     `json:"side"`
	Ticks []string `json:"ticks"`
}

func course(ed *page.Edition) (lessons []lesson) {
	for _, l := range ed.Course() {
		lessons = append(lessons, lesson{l.Name, l.Side, append([]string{}, l.Ticks...)})
	}
	return lessons
}

// Site returns the script of a language's pages.
func Site(ed *page.Edition) string {
	return Handed{words(ed.Language, siteWords), cards(), course(ed), address.Of(ed.Code, "")}.before(static.SiteScript)
}

// File returns the script of its take-home file.
func File(ed *page.Edition) string { return HandedToFile(ed).before(static.FileScript) }

// HandedToFile returns what that script is told.
func HandedToFile(ed *page.Edition) Handed {
	return Handed{words(ed.Language, fileWords), cards(), course(ed), "#/"}
}

func (h Handed) before(bundle string) string {
	text, _ := json.Marshal(h) // plain values. It escapes "<", so no word can end a script element
	return "self.handed=" + string(text) + ";" + bundle
}
