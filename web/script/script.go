// Package script gives the browser its script: a bundle, after the data that Go hands
// to it. The sources are beside this file, and README.md describes them. It is not for import.
package script

import (
	"encoding/json"

	"github.com/tactix-game/tactix/data"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/static"
)

// Handed is what a script is told once, for all pages. ui/handed.js reads it.
type Handed struct {
	Words map[string]string `json:"words"`
	Cards Cards             `json:"cards"`
	Home  string            `json:"home"` // what the address of every page begins with
}

// Site returns the script of a language's pages.
func Site(l *data.Language) string {
	return Handed{words(l, siteWords), cards(), address.Of(l.Code, "")}.before(static.SiteScript)
}

// File returns the script of its take-home file.
func File(l *data.Language) string { return HandedToFile(l).before(static.FileScript) }

// HandedToFile returns what that script is told.
func HandedToFile(l *data.Language) Handed { return Handed{words(l, fileWords), cards(), "#/"} }

func (h Handed) before(bundle string) string {
	text, _ := json.Marshal(h) // plain values. It escapes "<", so no word can end a script element
	return "self.handed=" + string(text) + ";" + bundle
}
