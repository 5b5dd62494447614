// Package page has a handler for each page of the site, and the API. The page
// /{lang}/NAME has its handler in NAME.go here, its address in web/address and its
// markup in templates. The package knows no HTTP but statuses, and is not for import.
package page

import (
	"slices"

	"github.com/tactix-game/tactix/tablebase"
	"github.com/tactix-game/tactix/templates"
	"github.com/tactix-game/tactix/web/address"
	"github.com/tactix-game/tactix/web/part"
)

// A handler reads a request's address, calls play or study, and answers with a filled
// view. An error that it returns becomes the error page, unless it is a [part.Redirect].
type handler func(request) (part.Reply, error)

// at returns the handler that reads an address of one type, and then draws it.
func at[A any](parse func(address.Query) (A, error), draw func(request, A) (part.Reply, error)) handler {
	return func(r request) (part.Reply, error) {
		a, err := parse(r.query)
		if err != nil {
			return part.Reply{}, err
		}
		return draw(r, a)
	}
}

// A request is a visit to a page, with one view of the tablebase.
type request struct {
	part.Context
	query   address.Query
	origin  string // scheme and host, for links that leave the page
	region  string
	edition *Edition
}

// A Page is served at /{lang}/NAME. Its messages NAME.title and NAME.about
// are its usual title and description.
type Page struct {
	name   string
	handle handler
}

// handlers has each page's, by its name. The home page's name is "".
var handlers = map[string]handler{
	"":            at(address.ParseHome, homePage),
	"lessons":     lessonsPage,
	"play":        at(address.ParsePlay, playPage),
	"puzzles":     at(address.ParsePuzzle, puzzlesPage),
	"lookup":      at(address.ParseLookup, lookupPage),
	"explore":     explorePage,
	"hypothesis":  hypothesisPage,
	"atlas":       at(address.ParseAtlas, atlasPage),
	"card":        cardPage,
	"teachers":    teachersPage,
	"present":     presentPage,
	"pack":        packPage,
	"worksheet":   at(address.ParseWorksheet, worksheetPage),
	"class-proof": at(address.ParseClassProof, classProofPage),
	"classroom":   classroomPage,
}

// Routes returns the pages, by their paths.
func (ed *Edition) Routes() map[string]Page {
	routes := map[string]Page{}
	for name, handle := range handlers {
		routes[address.Of(ed.Code, name)] = Page{name, handle}
	}
	for _, lesson := range ed.lessons {
		handle := func(r request) (part.Reply, error) { return lessonPage(r, lesson) }
		routes[ed.addressOf(lesson)] = Page{name: "lessons", handle: handle}
	}
	return routes
}

// Menus returns the links at the top and at the foot of a page.
func (ed *Edition) Menus(of Page) (top, foot []templates.Link) {
	link := func(name string, leadsTo ...string) templates.Link {
		isCurrent := name == of.name || slices.Contains(leadsTo, of.name)
		return templates.Link{Label: ed.S(name + ".title"), To: address.Of(ed.Code, name), Current: isCurrent}
	}
	top = append(top, link("lessons"), link("play"), link("puzzles"), link("lookup"))
	return append(top, link("explore", "hypothesis", "atlas")), []templates.Link{link("card"), link("teachers")}
}

// A Visit is what a page is asked.
type Visit struct {
	Query  string      // what follows the question mark
	Origin string      // the scheme and host by which others reach the site
	Region string      // the id of the only part that is wanted. A lesson then leaves out the rest
	Script part.Script // set only for the take-home file
}

// Answer runs the handler of a page.
func (ed *Edition) Answer(v *tablebase.View, p Page, visit Visit) (part.Reply, error) {
	query, err := address.ParseQuery(ed.Code, visit.Query)
	if err != nil {
		return part.Reply{}, err
	}
	c := part.Context{L: ed.Language, View: v, Script: visit.Script}
	reply, err := p.handle(request{c, query, visit.Origin, visit.Region, ed})
	if err != nil {
		return part.Reply{}, err
	}
	if reply.Title == "" {
		reply.Title = part.Title(ed.Language, ed.T(p.name+".title"))
	}
	if reply.About == "" {
		reply.About = ed.S(p.name + ".about")
	}
	return reply, nil
}
